#pragma once

#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/lazy.h"
#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

/// The gameplay tags that a project declares: in its ini files, its tag tables and its C++. Any
/// thread may use it.
class DeclaredTags {
 public:
  explicit DeclaredTags(ProjectTables tables) : tables_(std::move(tables)) {}

  /// Adds a finding unless the tag is declared, or nothing can be said.
  void check(std::string_view tag, const std::function<Place()>& place,
             std::vector<Finding>& findings) const;

 private:
  struct Known {
    std::map<std::string, std::string> tags;  ///< With their parents, by their lower case.
    bool is_whole = true;                     ///< Every list of tags could be read.
  };

  [[nodiscard]] Known read() const;
  [[nodiscard]] bool is_in_code(const std::string& tag) const;

  ProjectTables tables_;
  Lazy<Known> known_;
};

}  // namespace hitcheck::linting
