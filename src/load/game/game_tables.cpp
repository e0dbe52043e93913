#include "load/game/game_tables.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"
#include "unreal/project/project_files.h"

namespace hitcheck {
namespace {

std::string mapping_hint(Column column) {
  return fmt::format(
      R"(If the game calls it something else, say so in the profile: "columns": {{"{}": "ItsName"}}.)",
      column_names[index_of(column)].name);
}

/// A folder also holds assets of other kinds.
std::vector<TablePtr> tables_at(const Loader& loader, const Setting& path,
                                const TableOptions& options) {
  const FileRef folder = path.written_in().beside(path.text());
  if (!is_folder(folder.path)) return {load_table(loader, path.file(), options)};
  std::vector<TablePtr> tables;
  for (const FileRef& file : project_files(folder)) {
    try {
      if (has_table_extension(file)) tables.push_back(load_table(loader, file, options));
    } catch (const InputError& error) {
      if (error.finding().rule != rules::not_a_table.id) throw;
    }
  }
  if (tables.empty())
    path.fail("this folder holds no table",
              "Name a table, or a folder with tables, DataAssets or Blueprints.");
  return tables;
}

}  // namespace

KeyType<Setting> table_files() {
  return takes::either({takes::one_or_more(takes::file_path()).form});
}

GameTable::GameTable(const Loader& loader, const std::optional<Setting>& files,
                     const Profile& profile, const ScenarioReading* reading,
                     std::optional<Column> key)
    : profile_(profile), reading_(reading) {
  if (!files) return;
  std::vector<std::string> names;
  for (const Setting& path : files->one_or_more()) {
    const std::vector<TablePtr> tables = tables_at(loader, path, {.encoding = profile.encoding});
    names.push_back(tables.size() == 1 ? tables.front()->source().name() : path.text());
    for (const TablePtr& table : tables) {
      if (table->asset.lacks_defaults) {
        path.fail(
            fmt::format(
                "the defaults of {} are in the asset of its struct {}, which cannot be read here",
                table->source().name(), quote(table->declared_struct())),
            "Keep the table in its project's Content folder, or export it as JSON.");
      }
      add(table);
    }
  }
  name_ = listed(names, 3);
  if (key &&
      std::ranges::none_of(columns_, [&](const Columns& columns) { return columns.has(*key); })) {
    files->fail(fmt::format("{} has no {} column", name_, profile.name_of(*key)),
                "Check that it is the right table. " + mapping_hint(*key));
  }
}

void GameTable::add(TablePtr table, bool is_games) {
  if (std::ranges::count(tables_, table) > 0) return;
  columns_.emplace_back(*table, profile_, is_games ? reading_ : nullptr);
  for (const Row& row : table->rows()) rows_.emplace_back(*table, row);
  tables_.push_back(std::move(table));
}

const Columns& GameTable::columns_of(const Field& field) const {
  return *std::ranges::find(columns_, &field.table(),
                            [](const Columns& columns) { return &columns.table(); });
}

Field GameTable::find_row(std::string_view name, const Place& asked_at) const {
  Field found;
  for (const TablePtr& table : tables_) {
    const Row* row = table->find_row(name);
    if (row == nullptr) continue;
    if (found)
      throw InputError(rules::invalid_setting, asked_at,
                       fmt::format("both {} and {} have a row {}", found.table().source().name(),
                                   table->source().name(), quote(name)),
                       "Name only the file that the game reads.");
    found = {*table, *row};
  }
  return found;
}

Field GameTable::row_named(std::string_view name, const Place& asked_at) const {
  if (const Field row = find_row(name, asked_at)) return row;
  std::vector<std::string> names;
  names.reserve(rows_.size());
  for (const Field& row : rows_) names.push_back(row.row().name);
  throw InputError(rules::invalid_setting, asked_at,
                   fmt::format("{} has no row {}", name_, quote(name)),
                   names.empty() ? R"(Name its table in "tables".)" : suggest(name, names));
}

void GameTable::require(Field owner, Column column, std::string_view other_way) const {
  if (find(owner, column)) return;
  throw InputError(rules::invalid_setting, owner.place(),
                   fmt::format("{} has no {}", owner.path().empty() ? "the row" : owner.path(),
                               profile_.name_of(column)),
                   fmt::format("Add it{}. {}", other_way, mapping_hint(column)));
}

GameTable::RowsById GameTable::rows_by(Column column) const {
  RowsById rows;
  for (const Field& row : rows_) {
    std::vector<Finding> faults;
    const int id = RowReader(columns_of(row), row, faults).integer(column);
    if (!faults.empty()) throw InputError(faults.front());
    if (id > 0) rows[id] = row;
  }
  return rows;
}

Field GameTable::row_with(const RowsById& rows, int id, std::string_view what,
                          const Place& asked_at) const {
  if (rows.contains(id)) return rows.at(id);
  std::string hint = "No row of it has an ID above 0.";
  if (const auto first = rows.upper_bound(0); first != rows.end()) {
    const auto nearest = std::ranges::min_element(
        first, rows.end(), {}, [&](const auto& entry) { return std::abs(1.0 * entry.first - id); });
    hint = fmt::format("The nearest is {}, in row {}.", nearest->first,
                       quote(nearest->second.row().name));
  } else if (!rows.empty()) {
    hint = fmt::format("Its rows go by name, such as {}.", quote(rows.begin()->second.row().name));
  }
  for (const TablePtr& table : tables_) {
    const auto finding = std::ranges::find(table->findings(), Severity::error, &Finding::severity);
    if (finding != table->findings().end())
      hint += fmt::format(" It may be the row on line {}: {}.", finding->line, finding->message);
  }
  throw InputError(rules::invalid_setting, asked_at,
                   fmt::format("{} has no {} {}", name_, what, id), hint);
}

SkillBag BagTable::bag(int id, const Place& asked_at) const {
  const Field row = row_with(by_id_, id, "skill bag", asked_at);
  return without_faults(read_bag(columns_of(row), row));
}

std::optional<std::set<int>> ItemTable::ids() const {
  if (by_id_.empty()) return std::nullopt;
  std::set<int> ids;
  for (const auto& [id, row] : by_id_) ids.insert(id);
  return ids;
}

Equipment ItemTable::equipment(int id, const Place& asked_at) const {
  const Field row = row_with(by_id_, id, "item", asked_at);
  return without_faults(read_equipment(columns_of(row), row));
}

Character CharacterTable::character(const Setting& row_name) const {
  const Field row = row_named(row_name.text(), row_name.place());
  return without_faults(read_character(columns_of(row), row));
}

}  // namespace hitcheck
