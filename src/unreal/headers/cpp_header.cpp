#include "unreal/headers/cpp_header.h"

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

void read_struct(TokenCursor& cursor, Declarations& declared) {
  const int conditions = cursor.peek().conditions;
  TokenCursor head = cursor.until("{;");
  if (cursor.peek() != "{") return;
  StructType type{.name = declared_name(head.until(":"))};
  if (head.accept(":")) type.base = declared_name(head.until(",<"));
  TokenCursor body = cursor.inside("{}");
  while (!body.done()) {
    const Token token = body.take();
    type.takes_text = type.takes_text || token == "ImportTextItem";
    if (token != "UPROPERTY") continue;
    const TokenCursor specifiers = body.inside("()");
    auto property = read_property(specifiers, body.until(";"));
    type.complete = type.complete && property && body.peek() == ";";
    if (!property) continue;
    property->optional = property->optional || token.conditions > conditions;
    type.properties.push_back(std::move(*property));
  }
  declared.structs.push_back(std::move(type));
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
  if (text.find("USTRUCT") == std::string_view::npos &&
      text.find("UENUM") == std::string_view::npos)
    return;
  const std::vector<Token> tokens = tokenize_cpp(text);
  for (TokenCursor cursor(tokens); !cursor.done();) {
    const Token macro = cursor.take();
    if ((macro != "USTRUCT" && macro != "UENUM") || cursor.peek() != "(") continue;
    cursor.inside("()");
    if (macro == "USTRUCT") {
      read_struct(cursor, declared);
    } else {
      read_enum(cursor, declared);
    }
  }
}

}  // namespace hitcheck
