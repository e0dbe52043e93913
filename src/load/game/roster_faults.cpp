#include "load/game/roster_faults.h"

#include <fmt/core.h>

#include "core/wording.h"
#include "load/game/attack_faults.h"

namespace hitcheck {
namespace {

constexpr Rule unknown_element{"unknown-element", Severity::warning};
constexpr Rule unknown_class{"unknown-skill-class", Severity::note};

}  // namespace

void RosterAudit::check_element(std::string_view element, const Place& place) {
  const DamageRules& rules = columns_.profile().rules().damage;
  if (rules.knows_element(element) || !said_.insert(fmt::format("element {}", element)).second)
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

void RosterAudit::check_attack(const SkillRow& skill, std::size_t index) {
  if (!said_.insert(fmt::format("attack {} {}", skill.id, index)).second) return;
  const Attack& attack = skill.attacks[index];
  check_element(attack.element, columns_.find(skill.source_of(attack), Column::element).place());
  for (Finding& finding : attack_faults(columns_, skill, index)) {
    finding.severity = Severity::warning;  // Only an expectation fails a scenario.
    findings_.push_back(std::move(finding));
  }
}

void RosterAudit::check_class(const SkillRow& skill, std::string_view assumed) {
  if (skill.behaviour != nullptr || skill.class_name.empty() ||
      !said_.insert(fmt::format("class {} {}", skill.class_name, assumed)).second)
    return;
  findings_.push_back(make_finding(
      unknown_class, columns_.find(skill.source, Column::skill_class).place(),
      fmt::format("the class {} is not in the profile, so {}", quote(skill.class_name), assumed),
      R"(Describe it under "classes" in a profile.)"));
}

void RosterAudit::check_fighter(const Fighter& fighter) {
  for (const std::string& element : fighter.stats.elements) check_element(element, fighter.place);
}

}  // namespace hitcheck
