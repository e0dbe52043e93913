#include "report/check/check_result.h"

#include <algorithm>
#include <array>
#include <map>
#include <set>

#include "report/grouped_findings.h"
#include "report/rule_manual.h"

namespace hitcheck {
namespace {

constexpr std::size_t most_to_fix_first = 7;
constexpr std::size_t most_of_one_rule = 3;

/// These are often meant, or do the game no harm.
constexpr std::array<std::string_view, 8> minor_rules{
    "missing-field",  "unknown-field", "ignored-field", "short-row",
    "unnamed-column", "lone-outlier",  "idle-setting",  "unused-suppression"};

/// One item for each rule: the gravest first, and of those the most frequent.
std::vector<Item> items_by_rule(std::vector<Finding> findings) {
  std::ranges::stable_sort(findings, std::greater(), &Finding::severity);
  std::vector<Item> items;
  std::map<std::string_view, std::size_t> positions;
  for (const Finding& finding : findings) {
    const auto [known, is_new] = positions.try_emplace(finding.rule, items.size());
    if (is_new) {
      items.push_back({finding});
    } else {
      items[known->second].alike.push_back(finding);
    }
  }
  std::ranges::stable_sort(items, std::greater(), [](const Item& item) {
    return std::tuple(item.finding.severity,
                      std::ranges::count(minor_rules, item.finding.rule) == 0, item.alike.size());
  });
  return items;
}

/// Where few rules are broken, there is room to show more than one place for each.
void spread_items(std::vector<Item>& items) {
  for (std::size_t i = 0, shown = 1; i < items.size() && items.size() < most_to_fix_first; ++i) {
    shown = i > 0 && items[i - 1].finding.rule == items[i].finding.rule ? shown + 1 : 1;
    std::vector<Finding>& alike = items[i].alike;
    const Finding& own = items[i].finding;
    // One swing's misses at each frame rate are one thing to fix.
    const auto next = std::ranges::find_if(alike, [&](const Finding& other) {
      return std::tie(other.file, other.line, other.row) != std::tie(own.file, own.line, own.row);
    });
    if (shown == most_of_one_rule || next == alike.end() || next->severity < own.severity) continue;
    Item more{*next, {next + 1, alike.end()}};
    alike.erase(next, alike.end());
    items.insert(items.begin() + static_cast<std::ptrdiff_t>(i) + 1, std::move(more));
  }
}

}  // namespace

Triage triage(std::span<const Finding> findings) {
  std::map<Concern, std::vector<Finding>> by_concern;
  std::set<std::string> guessed_at;
  for (const Finding& finding : grouped(findings)) {
    const Concern concern = concern_of(finding);
    by_concern[concern].push_back(finding);
    if (concern == Concern::fault) continue;
    if (finding.severity == Severity::error) by_concern[Concern::fault].push_back(finding);
    if (finding.severity == Severity::warning) guessed_at.insert(finding.file);
  }
  Triage sorted{.not_read = items_by_rule(by_concern[Concern::not_read]),
                .assumed = items_by_rule(by_concern[Concern::assumed])};
  for (Item& item : items_by_rule(by_concern[Concern::fault])) {
    const bool is_first =
        item.finding.severity > Severity::note && sorted.fix_first.size() < most_to_fix_first;
    (is_first ? sorted.fix_first : sorted.rest).push_back(std::move(item));
  }
  spread_items(sorted.fix_first);
  for (Item& item : sorted.fix_first) {
    item.rests_on_guess =
        is_scenario_rule(item.finding.rule) && guessed_at.contains(item.finding.file);
    if (!item.finding.short_hint.empty()) item.finding.hint = item.finding.short_hint;
  }
  return sorted;
}

}  // namespace hitcheck
