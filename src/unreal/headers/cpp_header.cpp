#include "unreal/headers/cpp_header.h"

#include <algorithm>
#include <array>

#include "core/numbers.h"
#include "unreal/headers/cpp_property.h"

namespace hitcheck {
namespace {

/// The declared name: the last word that is not a macro's call or `final`, so API macros drop out.
std::string declared_name(TokenCursor head) {
  std::string name;
  while (!head.done()) {
    const Token token = head.take();
    if (head.peek() == "(") {
      head.inside("()");
    } else if (token.is_word() && token != "final") {
      name = token.text;
    }
  }
  return name;
}

/// A struct or a class. Nothing if it has no body.
std::optional<StructType> read_record(TokenCursor& cursor) {
  const int conditions = cursor.peek().conditions;
  TokenCursor head = cursor.until("{;");
  if (cursor.peek() != "{") return std::nullopt;
  StructType type{.name = declared_name(head.until(":"))};
  if (head.accept(":")) type.base = declared_name(head.until(",<"));
  TokenCursor body = cursor.inside("{}");
  while (!body.done()) {
    const Token token = body.take();
    if (token == "USTRUCT" || token == "UCLASS") break;
    type.takes_text =
        type.takes_text || token == "ImportTextItem" || token == "SerializeFromMismatchedTag";
    if (token != "UPROPERTY") continue;
    const TokenCursor specifiers = body.inside("()");
    auto property = read_property(specifiers, body.until(";"));
    type.complete = type.complete && property && body.peek() == ";";
    if (!property) continue;
    property->optional = property->optional || token.conditions > conditions;
    type.properties.push_back(std::move(*property));
  }
  return type;
}

/// `Sword` for `USword`, `ASword` or `UDEPRECATED_Sword`.
std::string reflected_class_name(std::string_view name) {
  constexpr std::string_view deprecated = "DEPRECATED_";
  name.remove_prefix(name.empty() ? 0 : 1);
  return std::string(name.substr(name.starts_with(deprecated) ? deprecated.size() : 0));
}

std::optional<std::int64_t> literal_value(const std::string& text) {
  const auto value =
      text.starts_with("0x") ? parse_integer(text.substr(2), 16) : parse_integer(text);
  return value < INT32_MAX ? value : std::nullopt;
}

void read_enum(TokenCursor& cursor, Declarations& declared) {
  const bool in_namespace = cursor.peek() == "namespace";
  EnumType type{.name = declared_name(cursor.until("{;").until(":"))};
  TokenCursor body = cursor.inside("{}");
  if (in_namespace) {
    body.until("{");
    body = body.inside("{}");
  }
  for (std::optional<std::int64_t> value = 0; !body.done(); body.take()) {
    TokenCursor item = body.until(",");
    EnumType::Entry entry{.name = std::string(item.take().text)};
    std::string expression;
    while (!item.done()) {
      const Token token = item.take();
      if (token == "UMETA") {
        entry.display_name = specifier(item.inside("()"), "DisplayName").value_or("");
      } else {
        expression += token.text;
      }
    }
    if (!expression.empty())
      value = expression.starts_with('=') ? literal_value(expression.substr(1)) : std::nullopt;
    entry.value = value;
    if (value) ++*value;
    type.entries.push_back(std::move(entry));
  }
  if (!type.entries.empty()) declared.enums.push_back(std::move(type));
}

}  // namespace

void read_header(std::string_view text, Declarations& declared) {
  constexpr std::array<std::string_view, 4> macros{"USTRUCT", "UENUM", "UCLASS", "UINTERFACE"};
  if (std::ranges::none_of(macros, [&](std::string_view macro) {
        return text.find(macro) != std::string_view::npos;
      }))
    return;
  const std::vector<Token> tokens = tokenize_cpp(text);
  for (TokenCursor cursor(tokens); !cursor.done();) {
    const Token macro = cursor.take();
    if (std::ranges::count(macros, macro.text) == 0 || cursor.peek() != "(") continue;
    cursor.inside("()");
    // Reading goes on inside the body, so that one unbalanced by #if hides no later type.
    TokenCursor declaration = cursor;
    if (macro == "UENUM") {
      read_enum(declaration, declared);
    } else if (auto type = read_record(declaration); type && macro == "USTRUCT") {
      declared.structs.push_back(std::move(*type));
    } else if (type) {
      type->name = reflected_class_name(type->name);
      type->base = reflected_class_name(type->base);
      declared.classes.push_back(std::move(*type));
    }
  }
}

}  // namespace hitcheck
