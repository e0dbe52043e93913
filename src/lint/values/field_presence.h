// Fields that a struct does not have, and properties that a table does not fill. One mistake in a
// column shows in every row, so they are gathered first and each is reported once.
#pragma once

#include <optional>

#include "lint/shared_rules.h"
#include "tables/table.h"
#include "unreal/headers/schema.h"

namespace hitcheck::linting {

class FieldPresence {
 public:
  void add_unknown(const StructType& type, Field member);
  void add_missing(const StructType& type, const Property& property, Field owner);
  void report(std::vector<Finding>& findings) const;

 private:
  struct Cases {
    const StructType* type = nullptr;
    const Property* property = nullptr;  // Null for an unknown field.
    std::vector<Field> first;
    std::size_t count = 0;
  };
  static void add(Cases& cases, Field field);
  /// `in_header` is for a CSV column.
  static void report_cases(const Cases& cases, bool in_header,
                           const std::function<Finding(const Field&)>& finding,
                           std::vector<Finding>& findings);
  static void report_missing(const Cases& cases, std::vector<Finding>& findings);
  /// For a field that an asset stores.
  static void report_removed(const Cases& cases, std::vector<Finding>& findings);
  /// The missing property of which `name` is the display name or a misspelling.
  [[nodiscard]] std::optional<std::string> meant_by(std::string_view name,
                                                    const StructType& type) const;

  std::unordered_map<const Property*, bool> has_column_;
  // By the names of the struct and the field.
  std::map<std::pair<std::string_view, std::string_view>, Cases> unknown_;
  std::map<std::pair<std::string_view, std::string_view>, Cases> missing_;
};

}  // namespace hitcheck::linting
