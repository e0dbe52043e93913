// A rule from hitcheck.json: one field of some tables, and the checks on it.
#pragma once

#include <memory>

#include "lint/config/field_path.h"
#include "lint/config/file_pattern.h"

namespace re2 {
class RE2;
}

namespace hitcheck::linting {

struct Limits {
  std::optional<double> min;
  std::optional<double> max;

  [[nodiscard]] bool allow(double value) const {
    return value >= min.value_or(value) && value <= max.value_or(value);
  }
  [[nodiscard]] std::string text() const;
};

struct Comparison {
  /// Whether the value may be below, equal to and above the other.
  struct Relation {
    std::string_view name;
    std::string_view words;
    bool below;
    bool equal;
    bool above;
  };
  Relation relation;
  std::optional<FieldPath> field;  ///< By default the rule's own.
  bool previous_row = false;
};

struct Reference {
  FilePattern table;
  std::optional<FieldPath> field;  ///< By default the rows' names.
};

struct Condition {
  FieldPath field;
  std::vector<std::string> values;
};

struct TeamRule {
  explicit TeamRule(const Setting& setting);

  FilePattern table;
  FieldPath field;
  std::string id;  ///< Empty for each check's own.
  std::optional<Severity> severity;
  std::string hint;
  std::vector<Condition> where;
  std::vector<std::string> allowed;  ///< Values that pass every check.
  std::string separators;            ///< Between items, then between an item's parts.
  std::size_t part = 0;

  bool required = false;
  bool unique = false;
  std::optional<Limits> range;
  std::optional<Limits> size;
  std::vector<std::string> one_of;
  std::shared_ptr<const re2::RE2> pattern;
  std::optional<Comparison> comparison;
  std::optional<Reference> reference;
};

}  // namespace hitcheck::linting
