#include "unreal/headers/cpp_property.h"

#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "core/numbers.h"
#include "core/text.h"

namespace hitcheck {
namespace {

using Kind = Type::Kind;

constexpr auto known_kinds = std::to_array<std::pair<std::string_view, Kind>>({
    {"bool", Kind::flag},
    {"float", Kind::real},
    {"double", Kind::real},
    {"FString", Kind::text},
    {"FName", Kind::text},
    {"FText", Kind::text},
    {"TObjectPtr", Kind::reference},
    {"TSubclassOf", Kind::reference},
    {"TSoftObjectPtr", Kind::reference},
    {"TSoftClassPtr", Kind::reference},
    {"TAssetPtr", Kind::reference},
    {"TAssetSubclassOf", Kind::reference},
    {"FSoftObjectPath", Kind::reference},
    {"FSoftClassPath", Kind::reference},
    {"TArray", Kind::list},
    {"TSet", Kind::list},
    {"TMap", Kind::map},
});

using IntegerLimits = std::pair<std::int64_t, std::int64_t>;

template <class Integer>
constexpr IntegerLimits limits{std::numeric_limits<Integer>::min(),
                               std::numeric_limits<Integer>::max()};

constexpr auto integer_limits = std::to_array<std::pair<std::string_view, IntegerLimits>>({
    {"int", limits<std::int32_t>},
    {"int8", limits<std::int8_t>},
    {"int16", limits<std::int16_t>},
    {"int32", limits<std::int32_t>},
    {"int64", limits<std::int64_t>},
    {"uint8", limits<std::uint8_t>},
    {"uint16", limits<std::uint16_t>},
    {"uint32", limits<std::uint32_t>},
    {"uint64", {0, std::numeric_limits<std::int64_t>::max()}},
});

void skip_qualifiers(TokenCursor& cursor) {
  constexpr std::array<std::string_view, 6> qualifiers{"const", "class",   "struct",
                                                       "enum",  "mutable", "volatile"};
  while (std::ranges::count(qualifiers, cursor.peek().text) > 0) cursor.take();
}

Type classified(Type type) {
  if (type.name == "TEnumAsByte" && type.arguments.size() == 1) return type.arguments.front();
  for (const auto& [name, kind] : known_kinds) {
    const std::size_t needed = (kind == Kind::list ? 1 : 0) + (kind == Kind::map ? 2 : 0);
    if (name == type.name && type.arguments.size() >= needed) type.kind = kind;
  }
  for (const auto& [name, range] : integer_limits) {
    if (name == type.name) return {Kind::integer, type.name, {}, range.first, range.second};
  }
  return type;
}

Type read_type(TokenCursor& cursor, int depth) {
  constexpr int deepest = 8;
  skip_qualifiers(cursor);
  cursor.accept("::");
  Type type{.name = std::string(cursor.take().text)};
  // An enum in a namespace, such as ETeam::Type, goes by the namespace's name.
  while (cursor.accept("::")) cursor.take();
  if (depth < deepest && cursor.accept("<")) {
    do {
      type.arguments.push_back(read_type(cursor, depth + 1));
    } while (cursor.accept(","));
    cursor.accept(">");
  }
  skip_qualifiers(cursor);
  const bool pointer = cursor.accept("*");
  skip_qualifiers(cursor);
  return pointer ? Type{Kind::reference, type.name} : classified(std::move(type));
}

std::optional<double> number_specifier(const TokenCursor& specifiers, std::string_view key) {
  std::string text = specifier(specifiers, key).value_or("");
  if (text.ends_with('f')) text.pop_back();
  return parse_number(trim(text));
}

}  // namespace

std::optional<std::string> specifier(TokenCursor specifiers, std::string_view key) {
  while (!specifiers.done()) {
    if (!equal_ignoring_case(specifiers.take().text, key)) continue;
    std::string value = specifiers.accept("=") ? specifiers.until(",)").text() : "";
    std::erase(value, '"');
    return value;
  }
  return std::nullopt;
}

std::optional<Property> read_property(TokenCursor specifiers, TokenCursor declaration) {
  if (declaration.peek().text.starts_with("UE_DEPRECATED")) {
    declaration.take();
    declaration.inside("()");
  }
  Property property{.display_name = specifier(specifiers, "DisplayName").value_or(""),
                    .type = read_type(declaration, 0),
                    .clamp_min = number_specifier(specifiers, "ClampMin"),
                    .clamp_max = number_specifier(specifiers, "ClampMax"),
                    .optional = specifier(specifiers, "DataTableImportOptional") ||
                                specifier(specifiers, "Transient")};
  if (!declaration.peek().is_word()) return std::nullopt;
  property.name = declaration.take().text;
  if (constexpr std::string_view suffix = "_DEPRECATED"; property.name.ends_with(suffix)) {
    property.name.resize(property.name.size() - suffix.size());
    property.optional = true;
  }
  if (declaration.accept(":")) {
    declaration.take();
    property.type = {Kind::flag};
  }
  if (!declaration.inside("[]").done())
    property.type = {.kind = Kind::list, .arguments = {property.type}};
  if (declaration.accept("=")) {
    property.initial = declaration.text();
    return property;
  }
  property.initial = declaration.inside("{}").text();
  return declaration.done() ? std::optional(property) : std::nullopt;
}

}  // namespace hitcheck
