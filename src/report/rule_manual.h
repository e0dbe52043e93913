// Every rule's default severity and explanation. They are read from docs/rules.md, which is
// embedded, so the manual and `hitcheck explain` cannot drift apart.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "hitcheck/finding.h"

namespace hitcheck {

/// What a finding is about: the game, or how far hitcheck's answers reach.
enum class Concern { fault, not_read, assumed };

struct RuleEntry {
  std::string name;
  Severity severity = Severity::error;
  std::string summary;
  std::string text;  ///< Markdown, with a bad and a good example.
  std::string topic;
  Concern concern = Concern::fault;
  bool is_of_scenarios = false;  ///< So `lint` never finds it.
};

const std::vector<RuleEntry>& rule_manual();
std::vector<std::string> rule_ids();

/// Null for a team's own id.
const RuleEntry* find_rule(std::string_view id);

Concern concern_of(const Finding& finding);
bool is_scenario_rule(std::string_view id);

}  // namespace hitcheck
