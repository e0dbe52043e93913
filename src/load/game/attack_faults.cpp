#include "load/game/attack_faults.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck {

std::vector<Finding> attack_faults(const Columns& columns, const SkillRow& skill,
                                   std::size_t index) {
  constexpr Rule never_dealt{"damage-never-dealt", Severity::warning};
  const Attack& attack = skill.attacks[index];
  const std::string& name = skill.name;
  std::vector<Finding> findings;
  if (attack.damage_min > attack.damage_max) {
    findings.push_back(make_finding(
        rules::min_above_max, columns.find(skill.source_of(attack), Column::damage_min).place(),
        fmt::format("{} rolls from {} down to {}: its {} is above its {}", quote(name),
                    shortest(attack.damage_min), shortest(attack.damage_max),
                    columns.name(Column::damage_min), columns.name(Column::damage_max)),
        "Swap the two, or make them equal for fixed damage."));
  }
  const bool has_damage = attack.damage_min != 0 || attack.damage_max != 0;
  if (has_damage && !skill.deals(index) &&
      (index > 0 || skill.behaviour->delivery != Delivery::heal)) {
    findings.push_back(make_finding(
        never_dealt, skill.source_of(attack).place(),
        fmt::format("{} never deals this damage: the class {} {}", quote(name),
                    quote(skill.class_name),
                    skill.deals(0) ? "uses only the first attack" : "hurts nobody"),
        "Give the skill a class that deals it, or correct the class's delivery in the profile."));
  }
  return findings;
}

}  // namespace hitcheck
