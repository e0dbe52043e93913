#include "unreal/headers/cpp_defaults.h"

#include <array>

#include "core/add_unique.h"
#include "core/numbers.h"
#include "core/text.h"
#include "unreal/headers/token_cursor.h"

namespace hitcheck {
namespace {

/// A call that sets properties, one from each argument in turn.
struct Setter {
  std::string_view function;
  std::array<std::string_view, 2> properties;
};

constexpr auto setters = std::to_array<Setter>({
    {"SetBoxExtent", {"BoxExtent"}},
    {"InitBoxExtent", {"BoxExtent"}},
    {"SetSphereRadius", {"SphereRadius"}},
    {"InitSphereRadius", {"SphereRadius"}},
    {"SetCapsuleSize", {"CapsuleRadius", "CapsuleHalfHeight"}},
    {"InitCapsuleSize", {"CapsuleRadius", "CapsuleHalfHeight"}},
    {"SetCapsuleRadius", {"CapsuleRadius"}},
    {"SetCapsuleHalfHeight", {"CapsuleHalfHeight"}},
    {"SetRelativeLocation", {"RelativeLocation"}},
    {"SetRelativeRotation", {"RelativeRotation"}},
    {"SetRelativeLocationAndRotation", {"RelativeLocation", "RelativeRotation"}},
    {"SetRelativeScale3D", {"RelativeScale3D"}},
    {"SetSkeletalMesh", {"SkeletalMesh"}},
    {"SetStaticMesh", {"StaticMesh"}},
});

std::vector<TokenCursor> call_arguments(TokenCursor inside) {
  std::vector<TokenCursor> arguments;
  for (; !inside.done(); inside.take()) arguments.push_back(inside.until(","));
  return arguments;
}

std::optional<PropertyValue> literal_struct(std::string_view type, TokenCursor inside) {
  const bool is_vector = type == "FVector";
  std::vector<std::optional<double>> numbers;
  for (const TokenCursor& argument : call_arguments(inside))
    numbers.push_back(cpp_literal(argument.text()).value_or(PropertyValue()).number());
  if (numbers.size() == 1) numbers.resize(3, numbers.front());
  if (numbers.size() != 3 || std::ranges::count(numbers, std::optional<double>()) > 0)
    return std::nullopt;
  const std::array names =
      is_vector ? std::array{"X", "Y", "Z"} : std::array{"Pitch", "Yaw", "Roll"};
  StructValue value{is_vector ? "Vector" : "Rotator"};
  for (std::size_t i = 0; i < names.size(); ++i) value.add(names[i], {numbers[i].value_or(0)});
  return PropertyValue{std::move(value)};
}

void set_member(StructValue& owner, std::string_view name, PropertyValue value) {
  std::erase_if(owner.members, [&](const NamedValue& member) { return member.name == name; });
  owner.add(std::string(name), std::move(value));
}

/// `Mesh` for `Mesh`, `this->Mesh` and `GetMesh()`.
std::string take_variable(TokenCursor& code) {
  if (code.accept("this") && code.accept("-")) code.take();
  std::string_view name = code.take().text;
  if (code.peek() == "(" && name.starts_with("Get")) {
    code.inside("()");
    name.remove_prefix(3);
  }
  return std::string(name);
}

class FunctionReader {
 public:
  /// Outside a constructor, only attachments count.
  FunctionReader(CodeClass& owner, bool constructs) : owner_(owner), constructs_(constructs) {}

  void read_initialisers(TokenCursor list) {
    while (list.accept(":") || list.accept(",")) {
      const std::string_view member = list.take().text;
      if (const auto value = value_of(list.inside("()"))) set_member(owner_.values, member, *value);
    }
  }

  void read_body(TokenCursor body) {
    for (TokenCursor words = body; !words.done();) {
      const Token token = words.take();
      snaps_ = snaps_ || token.text.starts_with("SnapToTarget");
      if (token.is_word()) owner_.words.insert(lower(token.text));
      if (token.text.size() > 2 && token.text.starts_with('"'))
        owner_.words.insert(lower(token.text.substr(1, token.text.size() - 2)));
    }
    while (!body.done()) {
      if (body.accept("if")) read_trace_radius(body.inside("()"));
      if (body.accept("{") || body.accept("}") || body.accept("else") || body.accept(";")) continue;
      read_statement(body.until(";{}"));
    }
  }

 private:
  CodeComponent& component(const std::string& variable) {
    const auto found = std::ranges::find(owner_.components, variable, &CodeComponent::variable);
    return found != owner_.components.end()
               ? *found
               : owner_.components.emplace_back(CodeComponent{variable});
  }

  /// A literal, or a variable that was given one.
  std::optional<PropertyValue> value_of(TokenCursor code) const {
    if (auto literal = cpp_literal(code.text())) return literal;
    const std::string_view name = code.take().text;
    const PropertyValue* known =
        (locals_.find(name) == nullptr ? owner_.values : locals_).find(name);
    if (known == nullptr || !(code.done() || code.text() == ".Object")) return std::nullopt;
    return *known;
  }

  std::string text_of(TokenCursor code) const {
    const PropertyValue value = value_of(code).value_or(PropertyValue());
    return value.is<NameValue>() ? value.as<NameValue>()->text : "";
  }

  void read_trace_radius(TokenCursor code) {
    while (!code.done()) {
      const std::string_view function = code.take().text;
      if (function != "MakeSphere" && !function.starts_with("SphereTrace")) continue;
      const std::vector<TokenCursor> arguments = call_arguments(code.inside("()"));
      const std::size_t radius = function == "MakeSphere" ? 0 : 3;
      if (radius >= arguments.size()) continue;
      if (const auto number = value_of(arguments[radius]).value_or(PropertyValue()).number()) {
        owner_.trace_radii.emplace_back(*number);
      } else {
        owner_.trace_radii.emplace_back(arguments[radius].text());
      }
    }
  }

  void read_statement(TokenCursor code) {
    read_trace_radius(code);
    while (code.accept("static") || code.accept("const") || code.accept("constexpr")) {
    }
    const bool finds_asset = code.peek(2) == "FObjectFinder";
    if (finds_asset || code.peek() == "float" || code.peek() == "FName") {
      if (finds_asset) code.until(">");
      code.take();
      const std::string_view local = code.take().text;
      if (const auto value = value_of(code.accept("=") ? code : code.inside("()")))
        set_member(locals_, local, *value);
      return;
    }
    const std::string variable = take_variable(code);
    if (variable == "SetRootComponent") owner_.root = code.inside("()").text();
    if (code.accept("=") && constructs_) return read_assignment(variable, code);
    if (!code.accept("-") || !code.accept(">")) return;
    const std::string_view member = code.take().text;
    if (!code.accept("=")) return read_call(variable, member, call_arguments(code.inside("()")));
    if (const auto value = value_of(code); value && constructs_)
      set_member(component(variable).values, member, *value);
  }

  void read_assignment(const std::string& variable, TokenCursor code) {
    if (code.accept("ObjectInitializer")) code.take();
    if (code.accept("CreateDefaultSubobject") && code.accept("<")) {
      const std::string type = code.until(">").text();
      code.take();
      const std::vector<TokenCursor> arguments = call_arguments(code.inside("()"));
      CodeComponent& made = component(variable);
      made.class_name = type.substr(std::min<std::size_t>(type.size(), 1));
      if (!arguments.empty()) made.name = text_of(arguments.back());
      if (variable == "RootComponent") owner_.root = variable;
    } else if (variable == "RootComponent") {
      owner_.root = take_variable(code);
    } else if (const auto value = value_of(code)) {
      set_member(owner_.values, variable, *value);
    }
  }

  void read_call(const std::string& variable, std::string_view function,
                 std::vector<TokenCursor> arguments) {
    constexpr std::size_t most_sockets = 8;
    if (arguments.empty()) return;
    if (function == "SetupAttachment" || function == "AttachTo" ||
        function == "AttachToComponent") {
      const std::size_t socket = function == "AttachToComponent" ? 2 : 1;
      CodeComponent& attached = component(variable);
      attached.parent = take_variable(arguments.front());
      attached.snaps = snaps_ && function == "AttachToComponent";
      if (const std::string name = socket < arguments.size() ? text_of(arguments[socket]) : "";
          !name.empty() && attached.sockets.size() < most_sockets)
        add_unique(attached.sockets, name);
    }
    const auto* const setter = std::ranges::find(setters, function, &Setter::function);
    if (setter == setters.end() || !constructs_) return;
    for (std::size_t i = 0; i < std::min(arguments.size(), setter->properties.size()); ++i) {
      if (const auto value = value_of(arguments[i]); value && !setter->properties[i].empty())
        set_member(component(variable).values, setter->properties[i], *value);
    }
  }

  CodeClass& owner_;
  StructValue locals_;
  bool constructs_;
  bool snaps_ = false;
};

}  // namespace

std::optional<PropertyValue> cpp_literal(std::string_view text) {
  constexpr std::size_t longest = 400;
  text = trim(text);
  if (text.size() > longest) return std::nullopt;
  if (text == "true" || text == "false") return PropertyValue{text == "true"};
  if (const auto number = parse_number(text.substr(0, text.find_last_not_of("fF.") + 1)))
    return PropertyValue{*number};
  const std::vector<Token> tokens = tokenize_cpp(text);
  TokenCursor code(tokens);
  if (text.starts_with('"')) {
    std::string joined;
    while (code.peek().text.size() >= 2 && code.peek().text.starts_with('"')) {
      const std::string_view part = code.take().text;
      joined += part.substr(1, part.size() - 2);
    }
    return code.done() ? std::optional(PropertyValue{NameValue{joined}}) : std::nullopt;
  }
  const std::string_view type = code.take().text;
  const TokenCursor inside = code.inside("()");
  if (!code.done() || inside.done()) return std::nullopt;
  if (type == "TEXT" || type == "FName") return cpp_literal(inside.text());
  return type == "FVector" || type == "FRotator" ? literal_struct(type, inside) : std::nullopt;
}

void read_cpp_defaults(std::string_view text, CodeClasses& classes) {
  const std::vector<Token> tokens = tokenize_cpp(text);
  for (TokenCursor code(tokens); !code.done();) {
    const Token type = code.take();
    if (!type.is_word() || !code.accept("::")) continue;
    const Token function = code.take();
    if (code.peek() != "(") continue;
    code.inside("()");
    const TokenCursor initialisers = code.until(";{");
    if (code.peek() != "{") continue;
    FunctionReader reader(classes[std::string(type.text.substr(1))], function == type.text);
    reader.read_initialisers(initialisers);
    reader.read_body(code.inside("{}"));
  }
}

}  // namespace hitcheck
