#pragma once

#include <map>
#include <string>
#include <vector>

#include "lint/shared_rules.h"
#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// FDataTableRowHandle and FCurveTableRowHandle, which name their own table.
class HandleCheck {
 public:
  HandleCheck(const LintedTable& entry, const TableSet& set, std::vector<Finding>& findings)
      : entry_(entry), set_(set), findings_(findings) {}

  /// `row` is the handle's RowName.
  void check(const Field& handle, const Field& row);

 private:
  struct Target {
    const LintedTable* entry = nullptr;  ///< Null if it cannot be read.
    std::vector<std::string> rows;
  };

  const Target& target_of(const Field& table);

  const LintedTable& entry_;
  const TableSet& set_;
  std::vector<Finding>& findings_;
  std::map<std::string, Target, std::less<>> targets_;
  Hinter hinter_;
};

}  // namespace hitcheck::linting
