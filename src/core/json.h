// The JSON that we write, which is nlohmann's with members in the order that they were added.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include <nlohmann/json.hpp>

namespace hitcheck {

using Json = nlohmann::ordered_json;
using JsonMembers = std::vector<std::pair<std::string, Json>>;

/// Appends a member whose key the object does not have yet. Unlike `operator[]` it does not search,
/// so that an object of many members takes linear time.
void add_member(Json& object, std::string_view key, Json value);

/// The keys must differ.
Json json_object(JsonMembers members);

template <class Range, class Convert>
Json json_array(const Range& items, Convert convert) {
  Json array = Json::array();
  for (const auto& item : items) array.push_back(convert(item));
  return array;
}

template <class Range>
Json json_array(const Range& items) {
  return json_array(items, [](const auto& item) { return Json(item); });
}

/// Empty text is null.
inline Json text_or_null(const std::string& text) {
  return text.empty() ? Json() : Json(text);
}

std::optional<double> number_in(const Json& value);

/// One step of an RFC 6901 pointer: a member by key or an item by index; null if there is none.
const Json* child_of(const Json& parent, std::string_view step);

/// `/a~1b/c` for the keys `a/b` and `c`.
std::string json_pointer(const std::vector<std::string>& keys);

/// Equal but for the order of members.
bool same_values(const Json& a, const Json& b);

/// Each whole number becomes an integer, so that a count is written as `3` and not as `3.0`. One
/// that is not finite becomes null.
void tidy_numbers(Json& value);

/// With tidy numbers, indented, and with a final line break.
std::string pretty(Json value);
/// With tidy numbers, and a space after each colon and comma.
std::string one_line(Json value);

}  // namespace hitcheck

/// An empty optional is null.
template <class Value>
struct nlohmann::adl_serializer<std::optional<Value>> {
  static void to_json(ordered_json& json, const std::optional<Value>& value) {
    if (value) json = *value;
  }
};
