#include "load/game/game_tables.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"
#include "load/keys/takes.h"

namespace hitcheck {
namespace {

std::string mapping_hint(Column column) {
  return fmt::format(
      R"(If the game calls it something else, say so in the profile: "columns": {{"{}": "ItsName"}}.)",
      column_names[index_of(column)].name);
}

const Row& row_named_by(const Table& table, const Setting& name) {
  if (const Row* row = table.find_row(name.text())) return *row;
  std::vector<std::string> names;
  for (const Row& row : table.rows()) names.push_back(row.name);
  name.fail(fmt::format("{} has no row {}", table.source().name(), quote(name.text())),
            suggest(name.text(), names));
}

template <class Typed>
Typed without_faults(Typed row) {
  if (row.faults.empty()) return row;
  row.faults.front().severity = Severity::error;
  throw InputError(row.faults.front());
}

}  // namespace

GameTable::GameTable(const Loader& loader, const Setting& file, const Profile& profile, Column key)
    : table_(load_table(loader, file.file(), {.encoding = profile.encoding})),
      columns_(*table_, profile) {
  if (table_->asset.lacks_defaults) {
    file.fail(fmt::format(
                  "the defaults of {} are in the asset of its struct {}, which cannot be read here",
                  table_->source().name(), quote(table_->declared_struct())),
              "Keep the table in its project's Content folder, or export it as JSON.");
  }
  if (!columns_.has(key)) {
    file.fail(fmt::format("{} has no {} column", table_->source().name(), profile.name_of(key)),
              "Check that it is the right table. " + mapping_hint(key));
  }
}

void GameTable::require(Field owner, Column column) const {
  if (columns_.find(owner, column)) return;
  throw InputError(rules::invalid_setting, owner.place(),
                   fmt::format("{} has no {}", owner.path().empty() ? "the row" : owner.path(),
                               columns_.profile().name_of(column)),
                   "Add it. " + mapping_hint(column));
}

std::map<int, const Row*> GameTable::rows_by(Column column) const {
  std::map<int, const Row*> rows;
  for (const Row& row : table().rows()) {
    std::vector<Finding> faults;
    const int id = RowReader(columns(), {table(), row}, faults).integer(column);
    if (!faults.empty()) throw InputError(faults.front());
    if (id > 0) rows[id] = &row;
  }
  return rows;
}

Field GameTable::row_with(const std::map<int, const Row*>& rows, int id, std::string_view what,
                          const Place& asked_at) const {
  if (rows.contains(id)) return {table(), *rows.at(id)};
  std::string hint = "No row of it has an ID above 0.";
  if (!rows.empty()) {
    const auto nearest = std::ranges::min_element(
        rows, {}, [&](const auto& entry) { return std::abs(1.0 * entry.first - id); });
    hint =
        fmt::format("The nearest is {}, in row {}.", nearest->first, quote(nearest->second->name));
  }
  for (const Finding& finding : table().findings()) {
    if (finding.severity != Severity::error) continue;
    hint += fmt::format(" It may be the row on line {}: {}.", finding.line, finding.message);
    break;
  }
  throw InputError(rules::invalid_setting, asked_at,
                   fmt::format("{} has no {} {}", table().source().name(), what, id), hint);
}

SkillRow SkillTable::skill(int id, const Place& asked_at) const {
  return without_faults(read_skill(columns(), row_with(rows_, id, "skill", asked_at)));
}

void SkillTable::require_damage(const SkillRow& skill, const Attack& attack) const {
  if (!columns().find(skill.source_of(attack), Column::damage_min))
    require(skill.source_of(attack), Column::damage_max);
}

SkillBag BagTable::bag(int id, const Place& asked_at) const {
  return without_faults(read_bag(columns(), row_with(rows_, id, "skill bag", asked_at)));
}

std::set<int> ItemTable::ids() const {
  std::set<int> ids;
  for (const auto& [id, row] : rows_) ids.insert(id);
  return ids;
}

Equipment ItemTable::equipment(int id, const Place& asked_at) const {
  return without_faults(read_equipment(columns(), row_with(rows_, id, "item", asked_at)));
}

std::vector<SkillRow> SkillTable::all() const {
  std::vector<SkillRow> skills;
  skills.reserve(rows_.size());
  for (const auto& [id, row] : rows_) skills.push_back(read_skill(columns(), {table(), *row}));
  return skills;
}

KeyType<Setting> skill_reference() {
  return takes::either({takes::integer().form, takes::text("row name").form});
}

int SkillTable::id_named_by(const Setting& setting) const {
  if (setting.kind() != ValueKind::string) return setting.integer();
  return without_faults(read_skill(columns(), {table(), row_named_by(table(), setting)})).id;
}

Character CharacterTable::character(const Setting& row_name) const {
  const Field row(table(), row_named_by(table(), row_name));
  require(row, Column::hp);
  return without_faults(read_character(columns(), row));
}

}  // namespace hitcheck
