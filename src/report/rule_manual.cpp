// An entry is a heading `### id`, then a line `Severity. Summary`, then more text.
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
  for (const std::string_view line : split(embedded::rule_manual(), '\n')) {
    if (line.starts_with('#')) {
      open = line.starts_with("### ");
      if (open) entries.push_back({std::string(trim(line.substr(4)))});
    } else if (open) {
      entries.back().text.append(line).append("\n");
    }
  }
  for (RuleEntry& entry : entries) {
    const std::string_view text = trim(entry.text);
    const std::size_t stop = text.find(". ");
    for (const Severity severity : {Severity::note, Severity::warning, Severity::error}) {
      if (equal_ignoring_case(text.substr(0, stop), name_of(severity))) entry.severity = severity;
    }
    entry.summary = trim(split(text.substr(stop + 2), '\n').front());
    entry.text = std::string(text.substr(stop + 2)) + "\n";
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

}  // namespace hitcheck
