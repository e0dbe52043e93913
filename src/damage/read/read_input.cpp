#include "damage/read/read_input.h"

#include <utility>

#include "load/game/name_faults.h"
#include "load/game/read_fighter.h"
#include "load/game/roster_faults.h"
#include "load/scenario_keys.h"

namespace hitcheck::damage {
namespace {

constexpr Rule distance_assumed{"distance-assumed", Severity::warning};

struct DamageKeys : ObjectKeys {
  DamageKeys() : ObjectKeys("damage", {&keys<ScenarioKeys>(), &roster_keys()}) {}
  Key<double> distance{this, "distance", takes::centimetres(not_negative),
                       by_default("0, with a warning if a formula reads it"),
                       "What a formula reads as `fight.distance`."};
  Key<std::vector<Setting>> fighters{this, "fighters",
                                     takes::list_of(takes::object(fighter_keys()), 1), required,
                                     "Each attacks every fighter of another team."};
};

void check_size(const Setting& scenario, std::span<const Fighter> fighters) {
  double attacks = 0;
  for (const Fighter& fighter : fighters) {
    for (const Skill& skill : fighter.skills) attacks += static_cast<double>(skill.attacks.size());
  }
  check_work(scenario.place(), attacks * static_cast<double>(fighters.size()), 2e6,
             "the attacks and fighters", "Split the fighters over several scenarios.");
}

}  // namespace

const ObjectKeys& scenario_keys() {
  return keys<DamageKeys>();
}

DamageInput read_input(const Loader& loader, const Setting& scenario, const Profile& profile) {
  const auto& key = keys<DamageKeys>();
  Roster roster(loader, scenario, key.fighters.of(scenario), profile, profile.rules());
  check_size(scenario, roster.fighters);
  DamageInput input{.fighters = roster.fighters,
                    .rules = roster.rules,
                    .distance = key.distance.find(scenario),
                    .knobs = roster.edits.knobs(),
                    .place = key.fighters.at(scenario).place(),
                    .damage_field = profile.rules().formula.reads_roll()
                                        ? profile.name_of(Column::damage_max)
                                        : "its damage"};
  std::vector<Finding> faults;
  RosterAudit audit(roster, faults);
  for (const Fighter& fighter : roster.fighters) {
    for (const Skill& skill : fighter.skills) {
      const SkillRow& row = roster.skill(skill.id, fighter.place);
      for (std::size_t index = 0; index < row.attacks.size(); ++index) {
        audit.check_attack(row, index);
        audit.check_class(row, "each of its attacks is taken to be dealt");
        input.attacks.push_back(
            {row.source_of(row.attacks[index]).place(), std::exchange(faults, {})});
      }
    }
  }
  for (const Fighter& fighter : roster.fighters) audit.check_fighter(fighter);
  check_names(roster, faults);
  if (!input.distance && std::ranges::any_of(roster.used_skills(), [&](const auto& skill) {
        return formula_of(skill.second, roster.rules).reads(Fact::distance);
      }))
    faults.push_back(make_finding(distance_assumed, scenario.place(),
                                  "the damage depends on the distance, which is taken to be 0",
                                  R"(Give the scenario a "distance".)"));
  input.fighter_faults = faults;
  return input;
}

}  // namespace hitcheck::damage
