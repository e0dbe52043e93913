// A value from an asset, before it joins a table.
#pragma once

#include <algorithm>

#include "tables/table.h"

namespace hitcheck {

struct Decoded {
  ValueKind kind = ValueKind::null;
  Stored stored = Stored::unknown;
  std::string text;  ///< A scalar's value, a struct's type, or why the value is unknown.
  std::vector<Decoded> children;
  std::string key;
  std::string enum_type;  ///< Of an enum entry, or of a map's keys.

  static Decoded unknown(std::string why) {
    return {ValueKind::null, Stored::unknown, std::move(why)};
  }
  static Decoded number(std::string digits) {
    return {ValueKind::number, Stored::plain, std::move(digits)};
  }
  static Decoded flag(bool value) {
    return {ValueKind::boolean, Stored::plain, value ? "true" : "false"};
  }
  static Decoded string(std::string text, Stored stored = Stored::plain) {
    return {ValueKind::string, stored, std::move(text)};
  }
  static Decoded list(Stored stored = Stored::plain) { return {ValueKind::array, stored}; }
  static Decoded structure(std::string type) {
    return {ValueKind::object, Stored::plain, std::move(type)};
  }

  void add(std::string name, Decoded member) {
    member.key = std::move(name);
    children.push_back(std::move(member));
  }

  [[nodiscard]] const Decoded* find(std::string_view name) const {
    const auto found = std::ranges::find(children, name, &Decoded::key);
    return found == children.end() ? nullptr : &*found;
  }
  /// Empty unless the member is there and is a known scalar.
  [[nodiscard]] std::string text_of(std::string_view name) const {
    const Decoded* member = find(name);
    return member == nullptr || member->stored == Stored::unknown ||
                   member->kind >= ValueKind::array
               ? ""
               : member->text;
  }
};

/// Bounds what one file may expand to, as a few bytes can refer to a long name or a large default.
class Allowance {
 public:
  explicit Allowance(std::size_t file_size) : left_(8'000'000 + 100 * file_size) {}

  /// Throws std::length_error once it is used up.
  void spend(const Decoded& value) {
    const std::size_t cost = sizeof(Decoded) + value.text.size() + value.key.size();
    if (cost > left_)
      throw std::length_error("its values expand far beyond what a file of its size could hold");
    left_ -= cost;
  }

 private:
  std::size_t left_;
};

}  // namespace hitcheck
