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

/// The same files in a project whose module `Game` has this header.
inline Files project_with(const std::string& header, Files files) {
  files.try_emplace("Game.uproject", "{}");
  files.try_emplace("Source/Game/Game.h", header);
  return files;
}

/// One line for each finding: `severity rule file row field`, with only the file's name and no
/// empty part.
inline std::string verdicts_on(const Files& files) {
  std::string text;
  for (const Finding& finding : lint_files(files).findings) {
    text += std::string(name_of(finding.severity)) + " " + finding.rule;
    for (const std::string& part :
         {finding.file.substr(finding.file.rfind('/') + 1), finding.row, finding.field})
      text += part.empty() ? "" : " " + part;
    text += "\n";
  }
  return text;
}

/// One line for each finding: `rule row field`.
inline std::string faults_in(const Files& files) {
  std::string text;
  for (const Finding& finding : lint_files(files).findings)
    text += finding.rule + " " + finding.row + " " + finding.field + "\n";
  return text;
}

}  // namespace hitcheck::test
