// An entry is a heading `### id`, then `Severity. Summary.`, then more text. The severity may be
// followed by its concern in brackets. The topics from Scenarios on have the rules of scenarios.
#include "report/rule_manual.h"

#include <algorithm>

#include "core/embedded.h"
#include "core/findings.h"
#include "core/text.h"

namespace hitcheck {
namespace {

std::vector<RuleEntry> read_manual() {
  std::vector<RuleEntry> entries;
  bool open = false;
  RuleEntry next;
  for (const std::string_view line : split(embedded::rule_manual(), '\n')) {
    if (line.starts_with('#')) {
      open = line.starts_with("### ");
      (open ? next.name : next.topic) = trim(line.substr(line.find(' ')));
      if (next.topic == "Scenarios") next.is_of_scenarios = true;
      if (open) entries.push_back(next);
    } else if (open) {
      entries.back().text.append(line).append("\n");
    }
  }
  for (RuleEntry& entry : entries) {
    const std::string_view text = trim(entry.text);
    const std::string head = lower(text.substr(0, text.find(". ")));
    for (const Severity severity : {Severity::note, Severity::warning, Severity::error}) {
      if (head.starts_with(name_of(severity))) entry.severity = severity;
    }
    if (head.ends_with("(not read)")) entry.concern = Concern::not_read;
    if (head.ends_with("(assumed)")) entry.concern = Concern::assumed;
    entry.text = std::string(text.substr(head.size() + 2)) + "\n";
    entry.summary = entry.text;
    std::ranges::replace(entry.summary, '\n', ' ');
    std::erase(entry.summary, '\r');
    entry.summary.resize(entry.summary.find(". ") + 1);
  }
  return entries;
}

}  // namespace

const std::vector<RuleEntry>& rule_manual() {
  static const std::vector<RuleEntry> entries = read_manual();
  return entries;
}

std::vector<std::string> rule_ids() {
  std::vector<std::string> ids;
  std::ranges::transform(rule_manual(), std::back_inserter(ids), &RuleEntry::name);
  return ids;
}

const RuleEntry* find_rule(std::string_view id) {
  const auto found = std::ranges::find(rule_manual(), id, &RuleEntry::name);
  return found == rule_manual().end() ? nullptr : &*found;
}

Concern concern_of(const Finding& finding) {
  const RuleEntry* rule = find_rule(finding.rule);
  return rule == nullptr ? Concern::fault : rule->concern;
}

bool is_scenario_rule(std::string_view id) {
  const RuleEntry* rule = find_rule(id);
  return rule != nullptr && rule->is_of_scenarios;
}

}  // namespace hitcheck
