#include "load/game/skill_table.h"

#include <fmt/core.h>

#include "core/glob.h"
#include "core/json.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "load/formula/table_data.h"
#include "tables/json_table.h"
#include "tables/scalars.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

constexpr Rule unmatched_skill{"unmatched-skill-rule", Severity::warning};

/// What the profile leaves open, for a skill whose row names no class that it knows.
std::shared_ptr<const SkillClass> implied_behaviour(const SkillRow& skill) {
  const SkillRule& rule = *skill.rule;
  const auto with = [](Delivery delivery) {
    return std::make_shared<const SkillClass>(SkillClass{delivery});
  };
  if (rule.target != Target::enemy) return with(rule.heal ? Delivery::heal : Delivery::none);
  if (rule.behaviour) return rule.behaviour;
  if (skill.behaviour) return skill.behaviour;
  return rule.length || rule.range ? with(Delivery::direct) : nullptr;
}

}  // namespace

SkillTable::SkillTable(const Loader& loader, const std::optional<Setting>& files,
                       const Profile& profile, TableEdits* edits)
    : GameTable(loader, files, profile, &reading_),
      reading_{edits,
               [this](std::string_view name, const Place& place) { return id_of(name, place); }} {
  const auto has_id = [&](const Field& row) { return bool(find(row, Column::skill_id)); };
  const std::string id_column = field_key(profile.name_of(Column::skill_id));
  if (profile.maps(Column::skill_id) && id_column != "name" && id_column != "---" &&
      !rows().empty() && std::ranges::none_of(rows(), has_id))
    throw InputError(rules::invalid_setting, profile.mapped_at(Column::skill_id),
                     fmt::format("{} has no column {}", rows().front().table().source().name(),
                                 quote(profile.name_of(Column::skill_id))),
                     suggest(profile.name_of(Column::skill_id), member_names(rows().front())) +
                         " Without this entry, a row's name is its ID.");
  for (const Field& row : rows()) add_id(row);
  add_profile_skills();
}

void SkillTable::add_id(const Field& row) {
  const Field cell = find(row, Column::skill_id);
  int id = 0;
  std::string text = row.row().name;
  if (cell && (as_number(cell.value()) || is_blank(cell.value()) || cell.value().is_container())) {
    std::vector<Finding> faults;
    id = RowReader(columns_of(row), row, faults).integer(cell);
    if (!faults.empty()) throw InputError(faults.front());
    if (id <= 0) return;
  } else {
    if (cell) text = entry_name(cell.value().text());
    const std::int64_t number = parse_integer(text).value_or(0);
    id = number > 0 && number == static_cast<int>(number)
             ? static_cast<int>(number)
             : std::numeric_limits<int>::min() + static_cast<int>(named_.size());
  }
  if (is_named_id(id)) named_[id] = text;
  by_id_[id] = row;
  ids_[&row.row()] = id;
}

bool SkillTable::fits(const NamedSkillRule& entry, int id) const {
  return matches_glob(entry.pattern, name_of(id)) || matches_glob(entry.pattern, key_of(id));
}

void SkillTable::add_profile_skills() {
  std::vector<std::string> names;
  for (const auto& [id, row] : by_id_) names.push_back(row.row().name);
  for (const NamedSkillRule& entry : std::span(profile().data().skills).subspan(1)) {
    if (std::ranges::any_of(by_id_, [&](const auto& row) { return fits(entry, row.first); }) ||
        is_pattern(entry.pattern) || is_none(imported_name(entry.pattern)))
      continue;
    if (const auto meant = likely_meant(entry.pattern, names)) {
      findings.push_back(
          make_finding(unmatched_skill, entry.place,
                       fmt::format("no table has a skill {}, so this entry makes a new one",
                                   quote(entry.pattern)),
                       fmt::format("Did you mean {}?", quote(*meant))));
    }
    const std::string text = one_line(Json::array({Json::object({{"Name", entry.pattern}})}));
    add(std::make_shared<const Table>(read_json_table(
            source_made_from(text, entry.place, profile().file().value_or(FileRef())), {})),
        false);
    add_id(rows().back());
  }
}

std::string SkillTable::key_of(int id) const {
  return named_.contains(id) ? named_.at(id) : std::to_string(id);
}

int SkillTable::id_of(std::string_view name, const Place& asked_at) const {
  if (!find_row(name, asked_at)) {
    for (const auto& [id, text] : named_) {
      if (equal_ignoring_case(text, entry_name(name)) ||
          equal_ignoring_case(text, object_name(name)))
        return id;
    }
  }
  const Row* row = &row_named(name, asked_at).row();
  return ids_.contains(row) ? ids_.at(row) : 0;
}

int SkillTable::id_named_by(const Setting& setting) const {
  return setting.kind() == ValueKind::string ? id_of(setting.text(), setting.place())
                                             : setting.integer();
}

SkillRow SkillTable::read(int id) const {
  const Field row = by_id_.at(id);
  std::shared_ptr<const SkillRule> rule = profile().data().skills.front().rule;
  for (const NamedSkillRule& entry : profile().data().skills) {
    if (fits(entry, id)) rule = entry.rule;
  }
  // A row with an ID and no damage of any kind is the reference game's dodge, and no flat attack.
  const bool is_flat =
      !find(row, Column::attacks) && rule->target == Target::enemy &&
      (!(rule->formula ? *rule->formula : profile().rules().formula).reads_roll() ||
       find(row, Column::damage_max) || find(row, Column::damage_min) ||
       !find(row, Column::skill_id));
  SkillRow skill = read_skill_as(columns_of(row), row, id, is_flat);
  skill.key = key_of(id);
  skill.rule = std::move(rule);
  skill.behaviour = implied_behaviour(skill);
  const bool has_range = find(row, Column::cast_range) || columns_of(row).has(Column::cast_range);
  if (skill.cast_range == 0 && !(has_range && profile().rules().fight.zero_range_is_self))
    skill.cast_range = infinity;
  return skill;
}

SkillRow SkillTable::skill(int id, const Place& asked_at) const {
  std::ignore = row_with(by_id_, id, "skill", asked_at);
  return without_faults(read(id));
}

std::vector<SkillRow> SkillTable::all() const {
  std::vector<SkillRow> skills;
  skills.reserve(by_id_.size());
  for (const auto& [id, row] : by_id_) skills.push_back(read(id));
  return skills;
}

}  // namespace hitcheck
