#include "lint/game/game.h"

#include <fmt/core.h>

#include "core/parallel.h"
#include "core/text.h"
#include "core/wording.h"
#include "lint/shared_rules.h"
#include "tables/scalars.h"

namespace hitcheck::linting {
namespace {

/// Other games use the same column names for names, so most of the IDs must be numbers.
bool has_ids(const Table& table, const Columns& columns, Column id) {
  const auto sample =
      std::span(table.rows()).first(std::min<std::size_t>(table.rows().size(), 100));
  const auto numbered = std::ranges::count_if(sample, [&](const Row& row) {
    return as_integer(columns.find({table, row}, id).value()).has_value();
  });
  return 2 * numbered > std::ssize(sample);
}

Role role_of(const Table& table, const Columns& columns) {
  if (columns.has(Column::attacks) && has_ids(table, columns, Column::skill_id))
    return Role::skills;
  if (columns.has(Column::bag_types) && has_ids(table, columns, Column::bag_id)) return Role::bags;
  if (columns.has(Column::skill_list) && has_ids(table, columns, Column::character_id))
    return Role::characters;
  // Shops and loot tables have an item ID too.
  std::string stem = lower(table.source().file().stem());
  std::erase(stem, '_');
  for (const std::string_view word : {"datatable", "table", "data", "dt"}) {
    if (const std::size_t at = stem.find(word); at != std::string::npos)
      stem.erase(at, word.size());
  }
  return (stem == "item" || stem == "items") && has_ids(table, columns, Column::item_id)
             ? Role::items
             : Role::none;
}

Item read_item(const Columns& columns, Field row) {
  Item item{row};
  item.id = RowReader(columns, row, item.faults).integer(Column::item_id);
  return item;
}

}  // namespace

template <class Typed, class Read>
void Game::add_table(const LintedTable& entry, Catalogue<Typed>& catalogue, Read read) {
  const Table& table = *entry.table;
  const Columns& own = columns_.at(&table);
  catalogue.files.push_back(table.source().name());
  constexpr std::size_t batch = 512;
  const std::vector<Row>& rows = table.rows();
  const std::size_t first = catalogue.rows.size();
  catalogue.rows.resize(first + rows.size());
  parallel_for((rows.size() + batch - 1) / batch, jobs_, [&](std::size_t part) {
    for (std::size_t i = part * batch; i < std::min((part + 1) * batch, rows.size()); ++i)
      catalogue.rows[first + i] = read(own, Field(table, rows[i]));
  });
}

template <class Typed>
void Game::index(Catalogue<Typed>& catalogue, Column id) {
  catalogue.by_id.reserve(catalogue.rows.size());
  for (std::size_t i = 0; i < catalogue.rows.size(); ++i) {
    const Typed& row = catalogue.rows[i];
    for (const Finding& fault : row.faults) {
      // An asset, or a struct from the game's own headers, knows the types better than we do.
      const LintedTable& entry = set.owner_of(row.source.table());
      if (entry.row_struct.type == nullptr && !entry.is_asset() &&
          fault.rule != rules::unknown_value.id)
        set.report(row.source, fault);
    }
    const Typed* earlier = catalogue.find(row.id);
    if (row.id != 0 && earlier != nullptr && &earlier->source.table() == &row.source.table()) {
      set.report(rules::duplicate_id, find(row.source, id),
                 fmt::format("{} {} is also that of row {}, which the game then never finds",
                             name(id), row.id, quote(earlier->source.row().name)),
                 "Give one of the two an unused ID.");
    }
    catalogue.by_id[row.id] = i;
  }
}

Game::Game(TableSet& tables, const ProjectTables& own_project, const Profile& own_profile, int jobs)
    : set(tables), project(own_project), profile(own_profile), jobs_(jobs) {
  for (LintedTable* member : project) {
    LintedTable& entry = *member;
    if (!entry.counts() || entry.table->kind != DataKind::data_table ||
        entry.table->asset.lacks_defaults)
      continue;
    const Columns& own =
        columns_.try_emplace(entry.table.get(), *entry.table, profile).first->second;
    const Role role = entry.layout = entry.role ? *entry.role : role_of(*entry.table, own);
    if (role == Role::skills) add_table(entry, skills, read_skill);
    if (role == Role::characters) add_table(entry, characters, read_character);
    if (role == Role::bags) add_table(entry, bags, read_bag);
    if (role == Role::items) add_table(entry, items, read_item);
  }
}

void Game::link() {
  index(skills, Column::skill_id);
  index(characters, Column::character_id);
  index(bags, Column::bag_id);
  index(items, Column::item_id);
  for (const Character& character : characters.rows) {
    std::set<int> owned;
    if (character.is_player)
      owned.insert(profile.rules().player_skills.begin(), profile.rules().player_skills.end());
    for (const IdUse& skill : character.skills) owned.insert(skill.id);
    for (const int skill : owned) owners_[skill].push_back(&character);
  }
}

std::span<const Character* const> Game::owners(int skill) const {
  const auto found = owners_.find(skill);
  return found == owners_.end() ? std::span<const Character* const>() : found->second;
}

}  // namespace hitcheck::linting
