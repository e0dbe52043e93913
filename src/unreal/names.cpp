#include "unreal/names.h"

#include <algorithm>

#include "core/text.h"

namespace hitcheck {

std::string imported_name(std::string_view name) {
  std::string result(name);
  std::erase_if(result, [](char c) { return is_space(c) || c == ',' || c == '"' || c == '\''; });
  return result;
}

std::string_view authored_name(std::string_view field) {
  constexpr std::size_t guid = 32;
  const auto is_hex = [](char c) {
    return is_digit(c) || (to_lower(c) >= 'a' && to_lower(c) <= 'f');
  };
  if (field.size() < guid + 4 || field[field.size() - guid - 1] != '_' ||
      !std::ranges::all_of(field.substr(field.size() - guid), is_hex)) {
    return field;
  }
  const std::string_view numbered = field.substr(0, field.size() - guid - 1);
  const std::size_t mark = numbered.find_last_not_of("0123456789");
  const bool has_number = mark != std::string_view::npos && mark > 0 &&
                          mark + 1 < numbered.size() && numbered[mark] == '_';
  return has_number ? numbered.substr(0, mark) : field;
}

std::string field_key(std::string_view field) {
  return lower(imported_name(authored_name(field)));
}

std::string_view entry_name(std::string_view text) {
  const std::size_t scope = text.rfind("::");
  return trim(scope == std::string_view::npos ? text : text.substr(scope + 2));
}

std::string_view object_path(std::string_view reference) {
  std::string_view path = trim(reference);
  for (const char mark : {'\'', '"'}) {
    const std::size_t open = path.find(mark);
    if (path.ends_with(mark) && open + 1 < path.size())
      path = path.substr(open + 1, path.size() - open - 2);
  }
  return path;
}

std::string_view object_name(std::string_view reference) {
  std::string_view name = object_path(reference);
  const auto separator =
      std::find_if(name.rbegin(), name.rend(), [](char c) { return c == '.' || c == '/'; });
  name.remove_prefix(static_cast<std::size_t>(name.rend() - separator));
  if (name.ends_with("_C")) name.remove_suffix(2);
  return is_none(name) ? std::string_view() : name;
}

std::optional<ScriptType> script_type_of(std::string_view path) {
  constexpr std::string_view script = "/Script/";
  constexpr std::string_view defaults = "Default__";
  const std::size_t dot = path.find('.');
  if (!path.starts_with(script) || dot == std::string_view::npos) return std::nullopt;
  const std::size_t colon = std::min(path.find(':', dot), path.size());
  ScriptType result{path.substr(script.size(), dot - script.size()),
                    path.substr(dot + 1, colon - dot - 1),
                    path.substr(std::min(colon + 1, path.size()))};
  if (result.type.starts_with(defaults))
    result = {result.module, result.type.substr(defaults.size())};
  return result;
}

bool is_none(std::string_view text) {
  return text.empty() || equal_ignoring_case(text, "None");
}

}  // namespace hitcheck
