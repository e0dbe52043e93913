// Linting a few files that a test writes.
#pragma once

#include <map>

#include "support/workspace.h"

namespace hitcheck::test {

using Files = std::map<std::string, std::string>;

inline LintResult lint_files(const Files& files) {
  const Workspace folder;
  for (const auto& [name, text] : files) folder.write(name, text);
  return lint({.paths = {folder.path()}});
}

/// One line for each finding: `rule row field`.
inline std::string faults_in(const Files& files) {
  std::string text;
  for (const Finding& finding : lint_files(files).findings)
    text += finding.rule + " " + finding.row + " " + finding.field + "\n";
  return text;
}

}  // namespace hitcheck::test
