#include "damage/advice.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/extent.h"
#include "skills/attack_faults.h"

namespace hitcheck::damage {
namespace {

constexpr Rule absorbed{"damage-absorbed", Severity::warning};
constexpr Rule unknown_element{"unknown-element", Severity::warning};
constexpr Rule unknown_class{"unknown-skill-class", Severity::note};
constexpr Rule no_hits{"no-attacks", Severity::warning};

class Adviser {
 public:
  explicit Adviser(const Columns& columns) : columns_(columns), profile_(columns.profile()) {}

  void check_element(std::string_view element, const Place& place) {
    if (profile_.damage().knows_element(element) ||
        !said_.insert("element " + std::string(element)).second)
      return;
    std::vector<std::string> known;
    for (const auto& [name, factors] : profile_.damage().elements) known.push_back(name);
    const auto meant = likely_meant(element, known);
    findings.push_back(
        make_finding(unknown_element, place,
                     fmt::format("the element {} is not in the profile, so all its factors are 1",
                                 quote(element)),
                     meant ? fmt::format("Did you mean {}?", quote(*meant))
                           : R"(Give the game's own table as "elements" in a profile.)"));
  }

  void check_attack(const AttackOutcome& outcome) {
    if (!said_.insert(fmt::format("attack {} {}", outcome.skill->id, outcome.index)).second) return;
    const Attack& attack = outcome.attack();
    const std::string_view class_name = outcome.skill->class_name;
    check_element(attack.element, columns_.find(attack.source, Column::element).place());
    for (Finding& finding : attack_faults(columns_, *outcome.skill, outcome.index)) {
      finding.severity = Severity::warning;  // Only an expectation fails a scenario.
      findings.push_back(std::move(finding));
    }
    if (outcome.skill->behaviour == nullptr && !class_name.empty() &&
        said_.insert("class " + std::string(class_name)).second) {
      findings.push_back(make_finding(
          unknown_class, columns_.find(outcome.skill->source, Column::skill_class).place(),
          fmt::format(
              "the class {} is not in the profile, so each of its attacks is taken to be dealt",
              quote(class_name)),
          R"(Describe it under "classes" in a profile.)"));
    }
  }

  void check_hits(const AttackOutcome& outcome) {
    std::vector<std::string> immune;
    for (const Hit& hit : outcome.hits) {
      if (hit.always_floored) immune.push_back(quote(hit.defender->name));
    }
    if (immune.empty()) return;
    findings.push_back(make_finding(
        absorbed, outcome.attack().source.place(),
        fmt::format("the defence of {} absorbs even the best roll of {} by {}", listed(immune),
                    quote(outcome.name()), quote(outcome.attacker->name)),
        fmt::format("Raise {}, or lower the defence.", profile_.name_of(Column::damage_max))));
  }

  std::vector<Finding> findings;

 private:
  const Columns& columns_;
  const Profile& profile_;
  std::set<std::string> said_;
};

}  // namespace

std::vector<Finding> findings_of(const Roster& roster, std::span<const AttackOutcome> outcomes,
                                 const Place& fighters) {
  Adviser adviser(roster.skills.columns());
  for (const AttackOutcome& outcome : outcomes) {
    adviser.check_attack(outcome);
    adviser.check_hits(outcome);
  }
  for (const Fighter& fighter : roster.fighters) {
    for (const std::string& element : fighter.stats.elements)
      adviser.check_element(element, fighter.place);
  }
  if (outcomes.empty() || outcomes.front().hits.empty()) {
    adviser.findings.push_back(make_finding(
        no_hits, fighters,
        outcomes.empty() ? "no fighter has a skill with an attack" : "all fighters are on one team",
        R"(Give a fighter "skills", and put another on a different team.)"));
  }
  return std::move(adviser.findings);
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
