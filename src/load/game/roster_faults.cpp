#include "load/game/roster_faults.h"

#include <fmt/core.h>

#include "core/wording.h"
#include "load/game/attack_faults.h"

namespace hitcheck {
namespace {

constexpr Rule unknown_element{"unknown-element", Severity::warning};
constexpr Rule unknown_class{"unknown-skill-class", Severity::note};
constexpr Rule half_a_roll{"missing-roll-bound", Severity::warning};

}  // namespace

void RosterAudit::check_element(std::string_view element, const Place& place) {
  const DamageRules& rules = roster_.rules.damage;
  if (rules.knows_element(element) || !roster_.rules.formula.reads(Fact::elements) ||
      !said_.insert(fmt::format("element {}", element)).second)
    return;
  std::vector<std::string> known;
  known.reserve(rules.elements.size());
  for (const auto& [name, factors] : rules.elements) known.push_back(name);
  const auto meant = likely_meant(element, known);
  findings_.push_back(make_finding(
      unknown_element, place,
      fmt::format("the element {} is not in the profile, so all its factors are 1", quote(element)),
      meant ? fmt::format("Did you mean {}?", quote(*meant))
            : R"(Give the game's own table as "elements" in a profile.)"));
}

void RosterAudit::check_roll(const SkillRow& skill, const Field& attack) {
  const SkillTable& table = roster_.skills;
  const bool has_low = bool(table.find(attack, Column::damage_min));
  if (!has_low)
    table.require(attack, Column::damage_max,
                  R"(, or give the profile a "formula", such as ["damage = skill.Power"])");
  const Formula& formula = formula_of(skill, roster_.rules);
  if (!formula.reads(has_low ? Fact::max : Fact::min) ||
      (has_low && table.find(attack, Column::damage_max)))
    return;
  const std::string name =
      table.profile().name_of(has_low ? Column::damage_max : Column::damage_min);
  findings_.push_back(make_finding(
      half_a_roll, attack.place(),
      fmt::format("{} has no {}, so that end of its roll is 0", quote(skill.name), name),
      R"(Add it. For fixed damage, map both ends to one column under "columns" in the profile.)"));
}

void RosterAudit::check_attack(const SkillRow& skill, std::size_t index) {
  if (!said_.insert(fmt::format("attack {} {}", skill.id, index)).second) return;
  const Attack& attack = skill.attacks[index];
  if (formula_of(skill, roster_.rules).reads_roll() && skill.deals(index))
    check_roll(skill, skill.source_of(attack));
  check_element(attack.element,
                roster_.skills.find(skill.source_of(attack), Column::element).place());
  for (Finding& finding : attack_faults(roster_.skills.columns_of(skill.source), skill, index)) {
    finding.severity = Severity::warning;  // Only an expectation fails a scenario.
    findings_.push_back(std::move(finding));
  }
}

void RosterAudit::check_class(const SkillRow& skill, std::string_view assumed) {
  if (skill.behaviour != nullptr || skill.class_name.empty() ||
      !said_.insert(fmt::format("class {} {}", skill.class_name, assumed)).second)
    return;
  findings_.push_back(make_finding(
      unknown_class, roster_.skills.find(skill.source, Column::skill_class).place(),
      fmt::format("the class {} is not in the profile, so {}", quote(skill.class_name), assumed),
      R"(Describe it under "classes" in a profile.)"));
}

void RosterAudit::check_fighter(const Fighter& fighter) {
  for (const std::string& element : fighter.elements) check_element(element, fighter.place);
}

}  // namespace hitcheck
