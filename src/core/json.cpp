#include "core/json.h"

#include <algorithm>
#include <cmath>

#include "core/numbers.h"

namespace hitcheck {
namespace {

/// A user's text that is not UTF-8 is written with replacement characters.
std::string dumped(Json& value, int indent) {
  tidy_numbers(value);
  return value.dump(indent, ' ', false, Json::error_handler_t::replace);
}

}  // namespace

void add_member(Json& object, std::string_view key, Json value) {
  object.get_ref<Json::object_t&>().emplace_back(key, std::move(value));
}

Json json_object(JsonMembers members) {
  Json object = Json::object();
  object.get_ref<Json::object_t&>().reserve(members.size());
  for (auto& [key, value] : members) add_member(object, key, std::move(value));
  return object;
}

std::optional<double> number_in(const Json& value) {
  return value.is_number() ? std::optional(value.get<double>()) : std::nullopt;
}

const Json* child_of(const Json& parent, std::string_view step) {
  if (parent.is_object()) {
    const auto member = parent.find(step);
    return member == parent.end() ? nullptr : &*member;
  }
  const auto index = parse_integer(step);
  if (!parent.is_array() || !index || std::to_string(*index) != step) return nullptr;
  const auto position = static_cast<std::size_t>(*index);
  return position < parent.size() ? &parent[position] : nullptr;
}

std::string json_pointer(const std::vector<std::string>& keys) {
  Json::json_pointer pointer;
  for (const std::string& key : keys) pointer /= key;
  return pointer.to_string();
}

bool same_values(const Json& a, const Json& b) {
  if (!a.is_structured() || a.type() != b.type()) return a == b;
  if (a.size() != b.size()) return false;
  if (a.is_array()) return std::equal(a.begin(), a.end(), b.begin(), same_values);
  return std::ranges::all_of(a.get_ref<const Json::object_t&>(), [&](const auto& member) {
    return b.contains(member.first) && same_values(member.second, b[member.first]);
  });
}

void tidy_numbers(Json& value) {
  if (value.is_structured()) {
    for (Json& part : value) tidy_numbers(part);
  } else if (value.is_number_float()) {
    const auto number = value.get<double>();
    if (!std::isfinite(number)) value = nullptr;
    if (std::abs(number) < 0x1p53 && number == std::floor(number))
      value = static_cast<std::int64_t>(number);
  }
}

std::string pretty(Json value) {
  return dumped(value, 2) + '\n';
}

std::string one_line(Json value) {
  std::string line;
  // A line break within a string is escaped, so each of these lies between two values.
  for (const char c : dumped(value, 0)) {
    if (c != '\n') line += c;
    if (c == '\n' && line.back() == ',') line += ' ';
  }
  return line;
}

}  // namespace hitcheck
