#include "load/game/roster_faults.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"
#include "load/game/attack_faults.h"
#include "load/game/read_fighter.h"

namespace hitcheck {
namespace {

constexpr Rule unknown_element{"unknown-element", Severity::warning};
constexpr Rule unknown_class{"unknown-skill-class", Severity::note};
constexpr Rule draft_profile{"draft-profile", Severity::warning};
constexpr Rule half_a_roll{"missing-roll-bound", Severity::warning};
constexpr Rule unread_attribute{"unread-attribute", Severity::warning};

/// `values` are the column's in each skill or fighter.
void require_column(const Vocabulary::Column& column, std::span<const Datum* const> values,
                    std::string_view scope, std::string_view remedy) {
  if (!column.must_exist || column.is_tested || values.empty() ||
      std::ranges::any_of(values, [](const Datum* value) { return bool(*value); }))
    return;
  throw InputError(
      formula_fault, column.place,
      fmt::format("no {} has {}: {}", scope, join(column.path, "."), values.front()->text),
      fmt::format(R"(Correct the name, or give a value in {}the profile's "defaults".)", remedy));
}

bool is_read(const Vocabulary& names, std::size_t attribute) {
  return names.attributes[attribute].is_read || attribute == speed_attribute ||
         attribute == ability_level ||
         (attribute < speed_attribute && names.attributes[attribute % attack_attribute].is_read);
}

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

void RosterAudit::check_given_attributes() {
  const Vocabulary& names = roster_.rules.names;
  std::vector<std::string> known{"level", "ability_level", "hp"};
  for (std::size_t i = 0; i < names.attributes.size(); ++i) {
    if (names.attributes[i].is_read) known.push_back(names.attributes[i].path.front());
  }
  for (const Setting& fighter : roster_.settings) {
    // Another attribute of a gameplay effect may be based on it.
    if (fighter.find("gameplay_effects")) continue;
    for (const Setting& given : given_attributes(fighter)) {
      const std::string name = split_path(given.key()).front();
      if (std::ranges::any_of(known,
                              [&](const std::string& other) {
                                return same_path({&other, 1}, {&name, 1});
                              }) ||
          !said_.insert("attribute " + name).second)
        continue;
      const auto meant = likely_meant(name, known);
      const bool is_own_key = fighter.find(name).has_value();
      Finding finding = make_finding(
          unread_attribute, given.place(),
          fmt::format("no expression reads {}, so it changes nothing", quote(given.key())),
          meant ? fmt::format("Did you mean {}?", quote(*meant))
                : fmt::format(R"(Use it in the profile's "formula"{}.)",
                              is_own_key ? R"(, or give the scenario "preset": "sonheim")"
                                         : ", or remove it"));
      if (!meant && !is_own_key) finding.severity = Severity::note;
      findings_.push_back(std::move(finding));
    }
  }
}

void RosterAudit::check_names() {
  const Vocabulary& names = roster_.rules.names;
  for (std::size_t i = 0; i < names.skill_columns.size(); ++i) {
    std::vector<const Datum*> values;
    for (const auto& [id, skill] : roster_.used_skills()) {
      for (std::size_t attack = 0; !skill.rule->formula && attack < skill.attacks.size(); ++attack)
        values.push_back(&skill.columns[attack][i]);
    }
    require_column(names.skill_columns[i], values, "skill", "");
  }
  for (std::size_t i = 0; i < names.attributes.size(); ++i) {
    std::vector<const Datum*> values;
    values.reserve(roster_.fighters.size());
    for (const Fighter& fighter : roster_.fighters) values.push_back(&fighter.attributes[i]);
    require_column(names.attributes[i], values, "fighter", R"(the fighter's "attributes" or )");
  }
  for (const EffectRule& effect : roster_.rules.effects) {
    for (const Modifier& modifier : effect.modifiers) {
      const Vocabulary::Column& column = names.attributes[modifier.attribute];
      if (!is_read(names, modifier.attribute))
        findings_.push_back(
            make_finding(unread_attribute, column.place,
                         fmt::format("no expression reads {}, so changing it does nothing",
                                     quote(join(column.path, "."))),
                         R"(Correct the name, or use it in the profile's "formula".)"));
    }
  }
  check_given_attributes();
  if (const auto& draft = roster_.skills.profile().data().draft)
    findings_.push_back(make_finding(
        draft_profile, *draft, "the profile is a draft, so its formula and timings are guesses",
        R"(Compare it with the game's code, then remove "draft".)"));
  roster_.edits.check_all_used();
  std::ranges::copy(roster_.skills.findings, std::back_inserter(findings_));
  std::ranges::copy(roster_.data.findings, std::back_inserter(findings_));
}

}  // namespace hitcheck
