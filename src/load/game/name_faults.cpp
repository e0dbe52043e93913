#include "load/game/name_faults.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"
#include "load/game/read_fighter.h"

namespace hitcheck {
namespace {

constexpr Rule draft_profile{"draft-profile", Severity::warning};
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

void check_given_attributes(const Roster& roster, std::vector<Finding>& findings) {
  const Vocabulary& names = roster.rules.names;
  std::set<std::string> said;
  std::vector<std::string> known{"level", "ability_level", "hp"};
  for (const Vocabulary::Column& column : names.attributes) {
    if (column.is_read) known.push_back(column.path.front());
  }
  for (const Setting& fighter : roster.settings) {
    // Another attribute of a gameplay effect may be based on it.
    if (fighter.find("gameplay_effects")) continue;
    for (const Setting& given : given_attributes(fighter)) {
      const std::string name = split_path(given.key()).front();
      if (std::ranges::any_of(known,
                              [&](const std::string& other) {
                                return same_path({&other, 1}, {&name, 1});
                              }) ||
          !said.insert("attribute " + name).second)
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
      findings.push_back(std::move(finding));
    }
  }
}

void check_unread_names(const Roster& roster, std::vector<Finding>& findings) {
  const Vocabulary& names = roster.rules.names;
  std::vector<std::string> constants;
  for (const Vocabulary::Constant& constant : names.constants) {
    if (!constant.unread_at && !constant.name.empty()) constants.push_back(constant.name);
  }
  for (const Vocabulary::Constant& constant : names.constants) {
    if (constant.unread_at)
      findings.push_back(make_finding(
          unread_attribute, *constant.unread_at,
          fmt::format("no expression reads {}, so it changes nothing", quote(constant.name)),
          constants.empty() ? "Use it, or remove it." : suggest(constant.name, constants)));
  }
  std::vector<std::string> special{"stagger", "leech", "stamina_damage"};
  for (const std::string& resource : names.resources)
    special.insert(special.end(), {lower(resource) + "_damage", lower(resource) + "_gain"});
  for (std::size_t i = 0; i < names.lines.size(); ++i) {
    const auto meant = likely_meant(lower(names.lines[i]), special);
    if (const auto& place = names.unread_lines[i];
        place && meant && *meant != lower(names.lines[i]))
      findings.push_back(make_finding(
          unread_attribute, *place, fmt::format("nothing reads the line {}", quote(names.lines[i])),
          fmt::format("Did you mean {}?", quote(*meant))));
  }
}

void check_row_is_single(const Field& row, std::set<std::string>& said,
                         std::vector<Finding>& findings) {
  for (const Finding& finding : row.table().findings()) {
    if (finding.rule == rules::duplicate_row.id &&
        equal_ignoring_case(finding.row, row.row().name) &&
        said.insert(fmt::format("row {} {}", finding.file, finding.line)).second)
      findings.emplace_back(finding).severity = Severity::warning;
  }
}

}  // namespace

void check_names(const Roster& roster, std::vector<Finding>& findings) {
  const Vocabulary& names = roster.rules.names;
  for (std::size_t i = 0; i < names.skill_columns.size(); ++i) {
    std::vector<const Datum*> values;
    for (const auto& [id, skill] : roster.used_skills()) {
      for (std::size_t attack = 0; !skill.rule->formula && attack < skill.attacks.size(); ++attack)
        values.push_back(&skill.columns[attack][i]);
    }
    require_column(names.skill_columns[i], values, "skill", "");
  }
  for (std::size_t i = 0; i < names.attributes.size(); ++i) {
    std::vector<const Datum*> values;
    values.reserve(roster.fighters.size());
    for (const Fighter& fighter : roster.fighters) values.push_back(&fighter.attributes[i]);
    require_column(names.attributes[i], values, "fighter", R"(the fighter's "attributes" or )");
  }
  for (const EffectRule& effect : roster.rules.effects) {
    for (const Modifier& modifier : effect.modifiers) {
      const Vocabulary::Column& column = names.attributes[modifier.attribute];
      if (!is_read(names, modifier.attribute))
        findings.push_back(
            make_finding(unread_attribute, column.place,
                         fmt::format("no expression reads {}, so changing it does nothing",
                                     quote(join(column.path, "."))),
                         R"(Correct the name, or use it in the profile's "formula".)"));
    }
  }
  check_given_attributes(roster, findings);
  std::set<std::string> said;
  check_unread_names(roster, findings);
  for (const auto& [id, skill] : roster.used_skills())
    check_row_is_single(skill.source, said, findings);
  for (const Character& row : roster.rows) {
    if (row.source) check_row_is_single(row.source, said, findings);
  }
  if (const auto& draft = roster.skills.profile().data().draft)
    findings.push_back(make_finding(
        draft_profile, *draft, "the profile is a draft, so its formula and timings are guesses",
        R"(Compare it with the game's code, then remove "draft".)"));
  roster.edits.check_all_used();
  std::ranges::copy(roster.skills.findings, std::back_inserter(findings));
  std::ranges::copy(roster.data.findings, std::back_inserter(findings));
}

}  // namespace hitcheck
