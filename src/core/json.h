// JSON that we write. Members keep their order and append in constant time, and the header is
// light, since every analysis includes it.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

namespace hitcheck {

class Json {
 public:
  using Member = std::pair<std::string, Json>;
  using Array = std::vector<Json>;
  using Object = std::vector<Member>;

  // NOLINTBEGIN(google-explicit-constructor): values convert, so that reports read like JSON.
  Json();
  Json(bool value);
  Json(double value);  ///< A number that is not finite becomes null.
  Json(std::int64_t value);
  template <std::integral Integer>
  Json(Integer value) : Json(static_cast<std::int64_t>(value)) {}
  Json(std::string_view value);
  Json(const std::string& value) : Json(std::string_view(value)) {}
  Json(const char* value) : Json(std::string_view(value)) {}
  template <class Item>
  Json(const std::optional<Item>& value) : Json(value ? Json(*value) : Json()) {}
  // NOLINTEND(google-explicit-constructor)

  Json(const Json& other);
  Json(Json&& other) noexcept;
  Json& operator=(const Json& other);
  Json& operator=(Json&& other) noexcept;
  ~Json();

  static Json object(Object members = {});
  static Json array(Array items = {});

  template <class Range, class Convert>
  static Json array_of(const Range& items, Convert convert) {
    Json result = array();
    for (const auto& item : items) result.push(convert(item));
    return result;
  }
  template <class Range>
  static Json array_of(const Range& items) {
    return array_of(items, [](const auto& item) { return Json(item); });
  }

  /// Appends a member, whose key the object must not have yet.
  void add(std::string_view key, Json value);
  void push(Json item);

  [[nodiscard]] std::optional<double> number() const;
  [[nodiscard]] const Object* members() const { return std::get_if<Object>(&value_); }
  [[nodiscard]] const Array* items() const { return std::get_if<Array>(&value_); }

  /// One step of an RFC 6901 pointer: a member by key or an item by index; null if there is none.
  [[nodiscard]] const Json* child(std::string_view step) const;

  /// Numbers compare by value, and the order of members does not matter.
  bool operator==(const Json& other) const;

  /// Indented, with a final line break.
  [[nodiscard]] std::string pretty() const;
  [[nodiscard]] std::string one_line() const;

 private:
  void write(std::string& out, std::optional<std::size_t> indent) const;

  std::variant<std::monostate, bool, std::int64_t, double, std::string, Array, Object> value_;
};

}  // namespace hitcheck
