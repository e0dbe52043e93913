#pragma once

#include <map>
#include <optional>
#include <set>
#include <string>
#include <string_view>
#include <vector>

#include "lint/shared_rules.h"
#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

/// For a value that must be a reference: the finding if it cannot be one, or cannot be that of a
/// class.
std::optional<Finding> malformed_reference(const Field& field, bool names_class);

/// Paths that lead to no asset, and to no type of the project's own modules.
class PathCheck {
 public:
  PathCheck(const LintedTable& entry, std::vector<Finding>& findings)
      : entry_(entry), project_(*entry.project), assets_(project_.assets()), findings_(findings) {}

  /// Any text. Unless it is a path, nothing is reported.
  void check(const Field& field);
  /// An asset's row struct, class or parents.
  void check_type();

 private:
  /// What is wrong with a path, apart from where it is used.
  struct Fault {
    Rule rule;
    std::string message;
    std::string hint;
  };

  const std::optional<Fault>& fault_in(std::string_view path);
  [[nodiscard]] std::optional<Fault> script_fault(const std::string& path) const;
  std::optional<Fault> content_fault(std::string_view written);
  std::optional<Fault> missing(std::string_view package);

  const LintedTable& entry_;
  const UnrealProject& project_;
  const AssetIndex& assets_;
  std::vector<Finding>& findings_;
  std::map<std::string, std::optional<Fault>, std::less<>> faults_;
  std::set<std::string> absent_folders_;
  Hinter hinter_;
};

}  // namespace hitcheck::linting
