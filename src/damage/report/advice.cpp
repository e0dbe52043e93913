#include "damage/report/advice.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/extent.h"
#include "scene/roster_faults.h"

namespace hitcheck::damage {
namespace {

constexpr Rule absorbed{"damage-absorbed", Severity::warning};

constexpr Rule no_hits{"no-attacks", Severity::warning};

void check_hits(const AttackOutcome& outcome, const Profile& profile,
                std::vector<Finding>& findings) {
  std::vector<std::string> immune;
  for (const Hit& hit : outcome.hits) {
    if (hit.always_floored) immune.push_back(quote(hit.defender->name));
  }
  if (immune.empty()) return;
  findings.push_back(make_finding(
      absorbed, outcome.attack().source.place(),
      fmt::format("the defence of {} absorbs even the best roll of {} by {}", listed(immune),
                  quote(outcome.name()), quote(outcome.attacker->name)),
      fmt::format("Raise {}, or lower the defence.", profile.name_of(Column::damage_max))));
}

}  // namespace

std::vector<Finding> findings_of(const Roster& roster, std::span<const AttackOutcome> outcomes,
                                 const Place& fighters) {
  std::vector<Finding> findings;
  RosterAudit audit(roster.skills.columns(), findings);

  for (const AttackOutcome& outcome : outcomes) {
    audit.check_attack(*outcome.skill, outcome.index);
    audit.check_class(*outcome.skill, "each of its attacks is taken to be dealt");
    check_hits(outcome, roster.skills.columns().profile(), findings);
  }
  for (const Fighter& fighter : roster.fighters) audit.check_fighter(fighter);
  if (outcomes.empty() || outcomes.front().hits.empty()) {
    findings.push_back(make_finding(
        no_hits, fighters,
        outcomes.empty() ? "no fighter has a skill with an attack" : "all fighters are on one team",
        R"(Give a fighter "skills", and put another on a different team.)"));
  }
  return findings;
}

std::string headline_of(std::span<const AttackOutcome> outcomes) {
  Interval kills{infinity, 0};
  for (const AttackOutcome& outcome : outcomes) {
    for (const Hit& hit : outcome.hits) {
      kills = {
          std::min(kills.low, hit.fewest_to_kill.value_or(infinity)),
          std::max({kills.high, hit.fewest_to_kill.value_or(0), hit.most_to_kill.value_or(0)})};
    }
  }
  if (kills.size() < 0) return "No attack can kill.";
  return fmt::format("Over {}, a kill takes from {} to {} hits.",
                     counted(outcomes.size(), "attack"), rounded(kills.low, 0),
                     rounded(kills.high, 0));
}

}  // namespace hitcheck::damage
