#include "load/game/roster.h"

#include "core/wording.h"
#include "load/formula/attributes.h"
#include "load/formula/formula_tables.h"
#include "load/game/read_fighter.h"

namespace hitcheck {
namespace {

struct TableKeys : ObjectKeys {
  TableKeys() : ObjectKeys("tables") {}
  Key<Setting> skills{this, "skills", table_files(), by_default("only the profile's `skills`"),
                      "The skills: DataTables, their CSV or JSON, DataAssets or ability "
                      "Blueprints. A folder stands for all that it holds."};
  Key<Setting> characters{this, "characters", table_files(), omissible,
                          "The same for the rows that fighters take with `row`."};
  Key<FileRef> bags{this, "bags", takes::file_path(), omissible,
                    "The skill bags from which monsters draw in a fight."};
  Key<FileRef> items{
      this, "items", takes::file_path(), omissible,
      "The items and weapons of a fight. Without it, every positive item ID exists."};
};

struct RosterKeys : ObjectKeys {
  RosterKeys() : ObjectKeys("roster") {}
  Key<Setting> tables{
      this, "tables",
      takes::either({takes::object(keys<TableKeys>()).form, takes::map_of(table_files()).form}),
      omissible,
      "The game's tables. Any other key gives the file of a table that `curve` or `lookup` names."};
  Key<std::vector<Located<Setting>>> edits{
      this, "edits", takes::map_of(takes::anything()), omissible,
      "Numbers to try in place of the tables' own, by file, row and column, as in `--set "
      "edits/Skills/Slash/Power=12`."};
};

Setting tables_of(const Setting& scenario) {
  return keys<RosterKeys>().tables.section(scenario);
}

/// Any key is allowed that a formula names, or that is no slip for one of ours.
void check_table_keys(const Setting& tables, const Vocabulary& names) {
  const Setting::Keys ours = key_names(keys<TableKeys>().all());
  const std::vector<std::string> choices(ours.begin(), ours.end());
  for (const Setting& member : tables.members()) {
    const auto meant = likely_meant(member.key(), choices);
    if (meant && *meant != member.key() &&
        std::ranges::count(names.tables, member.key(), &Vocabulary::TableUse::table) == 0)
      throw InputError(rules::unknown_key, member.place(), "unknown key " + quote(member.key()),
                       suggest(member.key(), choices));
  }
}

TableSearch table_search(const Setting& scenario, const Profile& profile) {
  TableSearch search{
      .near = {profile.file().value_or(scenario.written_in()), scenario.written_in()}};
  for (const Setting& member : tables_of(scenario).members()) {
    for (const Setting& path : member.one_or_more()) {
      const FileRef file = path.written_in().beside(path.text());
      search.near.push_back(is_folder(file.path) ? FileRef{file.path / "_", file.root}
                                                 : path.file());
      if (!is_folder(file.path)) search.given.push_back(path);
    }
  }
  std::ranges::copy(profile.data().tables, std::back_inserter(search.given));
  return search;
}

}  // namespace

const ObjectKeys& roster_keys() {
  return keys<RosterKeys>();
}

Roster::Roster(const Loader& loader, const Setting& scenario, std::span<const Setting> listed,
               const Profile& profile, Rules parsed)
    : rules(std::move(parsed)),
      place(keys<RosterKeys>().tables.in(scenario).value_or(scenario).place()),
      edits(keys<RosterKeys>().edits.in(scenario)),
      data(loader, profile.encoding, edits),
      skills(loader, keys<TableKeys>().skills.in(tables_of(scenario)), profile, &edits),
      settings(listed.begin(), listed.end()) {
  const auto& key = keys<TableKeys>();
  const Setting tables = tables_of(scenario);
  check_table_keys(tables, rules.names);
  if (const auto file = key.characters.in(tables))
    characters.emplace(loader, *file, profile, skills.reading());
  if (const auto file = key.bags.in(tables)) bags.emplace(loader, *file, profile, skills.reading());
  if (const auto file = key.items.in(tables))
    items.emplace(loader, *file, profile, skills.reading());
  for (Vocabulary::Constant& constant : rules.names.constants)
    constant.value = edits.number(constant.path, constant.value.number);
  load_formula_tables(rules.names, table_search(scenario, profile), data);
  UniqueNames names;
  for (const Setting& item : listed) add_fighter(item, *this, names);
}

Datum Roster::skill_column(const SkillRow& skill, const Field& attack, const NamePath& path) {
  if (attack) {
    if (Datum own = data.at(attack, path)) return own;
  }
  Datum found = data.at(skill.source, path);
  if (found) return found;
  if (same_path(path, NamePath{"name"})) return Datum::of(skill.name);
  Datum fallback = given_in(skills.profile().data().defaults, path, {"tuning", "defaults"}, edits);
  return fallback ? fallback : found;
}

const SkillRow& Roster::skill(int id, const Place& asked_at) {
  if (used_.contains(id)) return used_.at(id);
  SkillRow row = skills.skill(id, asked_at);
  row.columns.resize(std::max<std::size_t>(row.attacks.size(), 1));
  for (std::size_t attack = 0; attack < row.columns.size(); ++attack) {
    for (const Vocabulary::Column& column : rules.names.skill_columns)
      row.columns[attack].push_back(skill_column(
          row, row.attacks.empty() || row.is_flat ? Field() : row.parts[attack], column.path));
  }
  return used_[id] = std::move(row);
}

}  // namespace hitcheck
