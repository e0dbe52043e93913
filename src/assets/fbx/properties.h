// An object's named properties. One that it leaves out has the value in its type's template.
#pragma once

#include <map>

#include "assets/fbx/records.h"
#include "geometry/vector.h"

namespace hitcheck::fbx {

class Properties {
 public:
  /// `owner` and `defaults` may be null.
  Properties(const RecordFile& file, const Record* owner, const Properties* defaults = nullptr);

  // These throw InputError for a value that is not a finite number.
  [[nodiscard]] double number(std::string_view name, double fallback) const;
  [[nodiscard]] bool flag(std::string_view name, bool fallback = false) const {
    return number(name, fallback ? 1 : 0) != 0;
  }
  /// One of `count` choices, from 0.
  [[nodiscard]] int choice(std::string_view name, int count, int fallback = 0) const;
  /// No longer than 10,000 km in centimetres.
  [[nodiscard]] Vec3 vector(std::string_view name, Vec3 fallback = {}) const;

 private:
  [[nodiscard]] const Record* find(std::string_view name) const;
  [[nodiscard]] double component(const Record& property, std::size_t index) const;

  const RecordFile* file_;
  const Properties* defaults_;
  std::map<std::string_view, const Record*> own_;
};

}  // namespace hitcheck::fbx
