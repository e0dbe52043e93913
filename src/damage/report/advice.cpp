#include "damage/report/advice.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/extent.h"

namespace hitcheck::damage {
namespace {

constexpr Rule absorbed{"damage-absorbed", Severity::warning};

constexpr Rule no_hits{"no-attacks", Severity::warning};

void check_hits(const AttackOutcome& outcome, const Place& place, const std::string& damage_field,
                std::vector<Finding>& findings) {
  std::vector<std::string> immune;
  for (const Hit& hit : outcome.hits) {
    if (hit.is_absorbed) immune.push_back(quote(hit.defender->name));
  }
  if (immune.empty()) return;
  findings.push_back(make_finding(
      absorbed, place,
      fmt::format("the defence of {} absorbs even the best roll of {} by {}", listed(immune),
                  quote(outcome.name()), quote(outcome.attacker->name)),
      fmt::format("Raise {}, or lower the defence.", damage_field)));
}

}  // namespace

std::vector<Finding> findings_of(const DamageInput& input,
                                 std::span<const AttackOutcome> outcomes) {
  std::vector<Finding> findings;
  for (std::size_t i = 0; i < outcomes.size(); ++i) {
    std::ranges::copy(input.attacks[i].faults, std::back_inserter(findings));
    check_hits(outcomes[i], input.attacks[i].place, input.damage_field, findings);
  }
  std::ranges::copy(input.fighter_faults, std::back_inserter(findings));
  std::ranges::move(input.rules.names.raised_doubts(), std::back_inserter(findings));
  if (outcomes.empty() || outcomes.front().hits.empty()) {
    findings.push_back(make_finding(
        no_hits, input.place,
        outcomes.empty() ? "no fighter has a skill with an attack" : "all fighters are on one team",
        R"(Give a fighter "skills", and put another on a different team.)"));
  }
  return findings;
}

std::string headline_of(std::span<const AttackOutcome> outcomes) {
  Interval kills{infinity, 0};
  bool is_open = false;  // Some attack that can kill can also deal nothing.
  for (const AttackOutcome& outcome : outcomes) {
    for (const Hit& hit : outcome.hits) {
      is_open = is_open || (hit.fewest_to_kill && !hit.most_to_kill);
      kills = {
          std::min(kills.low, hit.fewest_to_kill.value_or(infinity)),
          std::max({kills.high, hit.fewest_to_kill.value_or(0), hit.most_to_kill.value_or(0)})};
    }
  }
  if (kills.size() < 0) return "No attack can kill.";
  if (is_open)
    return fmt::format("Over {}, a kill takes {} or more, since a hit may deal nothing.",
                       counted(outcomes.size(), "attack"),
                       counted(static_cast<std::size_t>(std::min(kills.low, 1e18)), "hit"));
  if (kills.size() == 0)
    return fmt::format("Over {}, a kill takes {}.", counted(outcomes.size(), "attack"),
                       counted(static_cast<std::size_t>(std::min(kills.low, 1e18)), "hit"));
  return fmt::format("Over {}, a kill takes from {} to {} hits.",
                     counted(outcomes.size(), "attack"), rounded(kills.low, 0),
                     rounded(kills.high, 0));
}

}  // namespace hitcheck::damage
