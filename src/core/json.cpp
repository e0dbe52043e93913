#include "core/json.h"

#include <algorithm>
#include <cmath>

#include <nlohmann/json.hpp>

#include "core/numbers.h"

namespace hitcheck {
namespace {

void write_string(std::string& out, const std::string& text) {
  out += nlohmann::json(text).dump(-1, ' ', false, nlohmann::json::error_handler_t::replace);
}

void start_item(std::string& out, bool first, std::optional<std::size_t> indent) {
  if (!first) out += indent ? "," : ", ";
  if (indent) out.append("\n").append(*indent, ' ');
}

}  // namespace

Json::Json() = default;
Json::Json(bool value) : value_(value) {}
Json::Json(double value) {
  if (std::isfinite(value)) value_ = value;
}
Json::Json(std::int64_t value) : value_(value) {}
Json::Json(std::string_view value) : value_(std::string(value)) {}
Json::Json(const Json& other) = default;
Json::Json(Json&& other) noexcept = default;
Json& Json::operator=(const Json& other) = default;
Json& Json::operator=(Json&& other) noexcept = default;
Json::~Json() = default;

Json Json::object(Object members) {
  Json result;
  result.value_ = std::move(members);
  return result;
}

Json Json::array(Array items) {
  Json result;
  result.value_ = std::move(items);
  return result;
}

void Json::add(std::string_view key, Json value) {
  std::get<Object>(value_).emplace_back(key, std::move(value));
}

void Json::push(Json item) {
  std::get<Array>(value_).push_back(std::move(item));
}

std::optional<double> Json::number() const {
  if (const auto* whole = std::get_if<std::int64_t>(&value_)) return static_cast<double>(*whole);
  if (const auto* real = std::get_if<double>(&value_)) return *real;
  return std::nullopt;
}

const Json* Json::child(std::string_view step) const {
  if (const Object* object = members()) {
    const auto found = std::ranges::find(*object, step, &Member::first);
    return found == object->end() ? nullptr : &found->second;
  }
  const auto index = parse_integer(step);
  if (items() == nullptr || !index || std::to_string(*index) != step) return nullptr;
  const auto position = static_cast<std::size_t>(*index);
  return position < items()->size() ? &(*items())[position] : nullptr;
}

bool Json::operator==(const Json& other) const {
  if (number()) return number() == other.number();
  if (members() == nullptr || other.members() == nullptr) return value_ == other.value_;
  return members()->size() == other.members()->size() &&
         std::ranges::all_of(*members(), [&](const Member& member) {
           const Json* twin = other.child(member.first);
           return twin != nullptr && *twin == member.second;
         });
}

std::string Json::pretty() const {
  std::string out;
  write(out, 0);
  return out + '\n';
}

std::string Json::one_line() const {
  std::string out;
  write(out, std::nullopt);
  return out;
}

void Json::write(std::string& out, std::optional<std::size_t> indent) const {
  const auto inner = indent ? std::optional(*indent + 2) : std::nullopt;
  if (const Object* object = members()) {
    out += '{';
    for (const auto& [key, value] : *object) {
      start_item(out, &key == &object->front().first, inner);
      write_string(out, key);
      out += ": ";
      value.write(out, inner);
    }
    if (!object->empty()) start_item(out, true, indent);
    out += '}';
  } else if (const Array* array = items()) {
    // A list of numbers, such as a point, stays on one line.
    const bool flat =
        std::ranges::all_of(*array, [](const Json& item) { return item.number().has_value(); });
    out += '[';
    for (const Json& item : *array) {
      start_item(out, &item == &array->front(), flat ? std::nullopt : inner);
      item.write(out, inner);
    }
    if (!flat) start_item(out, true, indent);
    out += ']';
  } else if (const auto* text = std::get_if<std::string>(&value_)) {
    write_string(out, *text);
  } else if (const auto* whole = std::get_if<std::int64_t>(&value_)) {
    out += std::to_string(*whole);
  } else if (const auto* real = std::get_if<double>(&value_)) {
    out += shortest(*real);
  } else if (const auto* flag = std::get_if<bool>(&value_)) {
    out += *flag ? "true" : "false";
  } else {
    out += "null";
  }
}

}  // namespace hitcheck
