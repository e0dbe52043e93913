#include "damage/read/read_input.h"

#include <utility>

#include "load/game/roster_faults.h"
#include "load/scenario_keys.h"

namespace hitcheck::damage {
namespace {

struct DamageKeys : ObjectKeys {
  DamageKeys() : ObjectKeys("damage", {&keys<ScenarioKeys>()}) {}
  Key<Setting> tables{this, "tables", takes::object(table_keys()), required, "The game's tables."};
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
  const Roster roster(loader, key.tables.of(scenario), key.fighters.of(scenario), profile);
  check_size(scenario, roster.fighters);
  DamageInput input{.fighters = roster.fighters,
                    .rules = profile.rules().damage,
                    .place = key.fighters.at(scenario).place(),
                    .damage_field = profile.name_of(Column::damage_max)};
  std::vector<Finding> faults;
  RosterAudit audit(roster.skills.columns(), faults);
  for (const Fighter& fighter : roster.fighters) {
    for (const Skill& skill : fighter.skills) {
      const SkillRow row = roster.skills.skill(skill.id, fighter.place);
      for (std::size_t index = 0; index < row.attacks.size(); ++index) {
        roster.skills.require_damage(row, row.attacks[index]);
        audit.check_attack(row, index);
        audit.check_class(row, "each of its attacks is taken to be dealt");
        input.attacks.push_back(
            {row.source_of(row.attacks[index]).place(), std::exchange(faults, {})});
      }
    }
  }
  for (const Fighter& fighter : roster.fighters) audit.check_fighter(fighter);
  input.fighter_faults = faults;
  return input;
}

}  // namespace hitcheck::damage
