// Reads tests/rules/examples, whose README.md gives the format.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "support/workspace.h"

namespace hitcheck::test {

enum class ExampleSide { bad, good };

/// An input that breaks a rule, and the same input mended.
struct RuleExample {
  struct Command {
    std::string text;
    bool needs_shell = false;
  };

  std::string rule;
  std::vector<Command> commands;
  std::map<std::string, std::string> files;  ///< With their marks and both sides.
  std::string place;                         ///< As hitcheck prints it; empty for none.

  [[nodiscard]] bool needs_shell() const;
  /// Writes one side's files in a new folder and runs its commands. Returns what the last did.
  [[nodiscard]] Process run(ExampleSide side) const;
};

std::vector<RuleExample> rule_examples();

}  // namespace hitcheck::test
