#include "load/game/roster.h"

#include "load/keys/takes.h"

namespace hitcheck {
namespace {

struct TableKeys : ObjectKeys {
  TableKeys() : ObjectKeys("tables") {}
  Key<FileRef> skills{this, "skills", takes::file_path(), required,
                      "The skill table: an asset, CSV or JSON."};
  Key<FileRef> characters{this, "characters", takes::file_path(), omissible,
                          "The table from which fighters take a `row`."};
  Key<FileRef> bags{this, "bags", takes::file_path(), omissible,
                    "The skill bags from which monsters draw in a fight."};
  Key<FileRef> items{
      this, "items", takes::file_path(), omissible,
      "The items and weapons of a fight. Without it, every positive item ID exists."};
};

struct FighterKeys : ObjectKeys {
  FighterKeys() : ObjectKeys("fighter") {}
  Key<std::string> name{this, "name", takes::text(), required, "Results are listed by it."};
  Key<Setting> team{this, "team", takes::either({takes::integer().form, takes::text().form}),
                    required, "Only fighters of different teams hurt each other."};
  Key<std::string> row{
      this, "row", takes::text("row name"), omissible,
      "A row of the character table, which gives HP, stamina, elements and skills."};
  Key<double> hp{this, "hp", takes::number(positive), by_default("its row's"),
                 "A fighter with no row needs it."};
  Key<double> stamina{this, "stamina", takes::number(not_negative), by_default("its row's, or 100"),
                      "What it has at the start, and at most."};
  Key<std::vector<std::string>> elements{this, "elements", takes::list_of(takes::text()),
                                         by_default("its row's"),
                                         "Its own elements, for attack and defence."};
  Key<bool> player{this, "player", takes::boolean(), by_default("as its row says"),
                   "Whether it is a player, and not a monster."};
  Key<std::vector<Setting>> skills{this, "skills", takes::list_of(skill_reference()), omissible,
                                   "The skills that it owns beside its row's, by ID or row name."};
  Key<double> attack{this, "attack", takes::number(), 0, "Added to each of its rolls."};
  Key<double> defence{this, "defence", takes::number(), 0, "Taken off each hit on it."};
};

void grant(Fighter& fighter, const SkillTable& table, int id, const Place& asked_at) {
  if (std::ranges::count(fighter.skills, id, &Skill::id) == 0)
    fighter.skills.push_back(table.skill(id, asked_at));
}

Character take_row(Fighter& fighter, const Roster& roster, const Setting& row_name) {
  if (!roster.characters) {
    row_name.fail("there is no character table to take this row from",
                  R"(Name one as "characters" in "tables", or give the fighter "hp" instead.)");
  }
  Character row = roster.characters->character(row_name);
  fighter.is_character = true;
  const Columns& columns = roster.characters->columns();
  fighter.hp = row.hp;

  for (const IdUse& skill : row.skills)
    grant(fighter, roster.skills, skill.id, skill.source.place());
  for (const int id : columns.profile().rules().player_skills) {
    if (row.is_player && roster.skills.has(id)) grant(fighter, roster.skills, id, fighter.place);
  }
  return row;
}

void add_fighter(const Setting& setting, Roster& roster, UniqueNames& names) {
  const auto& key = keys<FighterKeys>();
  Fighter fighter{.name = names.read(key.name.at(setting)), .place = setting.place()};
  const Setting team = key.team.of(setting);
  fighter.team = team.kind() == ValueKind::number ? std::to_string(team.integer()) : team.text();
  Character& row = roster.rows.emplace_back();
  if (key.row.in(setting) || (roster.characters && !key.hp.in(setting))) {
    row = take_row(fighter, roster, key.row.at(setting));
    fighter.hp = key.hp.value_or(setting, fighter.hp);
  } else {
    fighter.hp = key.hp.of(setting);
  }

  fighter.is_player = key.player.value_or(setting, row.is_player);
  fighter.stamina = key.stamina.value_or(setting, std::max(row.stamina, 0.0));
  fighter.stats = {key.attack.of(setting), key.defence.of(setting),
                   key.elements.value_or(setting, row.elements)};
  for (const Setting& id : key.skills.value_or(setting))
    grant(fighter, roster.skills, roster.skills.id_named_by(id), id.place());
  roster.fighters.push_back(std::move(fighter));
}

}  // namespace

const ObjectKeys& table_keys() {
  return keys<TableKeys>();
}

const ObjectKeys& fighter_keys() {
  return keys<FighterKeys>();
}

Roster::Roster(const Loader& loader, const Setting& tables, std::span<const Setting> listed,
               const Profile& profile)
    : skills(loader, keys<TableKeys>().skills.at(tables), profile) {
  const auto& key = keys<TableKeys>();
  if (const auto file = key.characters.in(tables)) characters.emplace(loader, *file, profile);
  if (const auto file = key.bags.in(tables)) bags.emplace(loader, *file, profile);
  if (const auto file = key.items.in(tables)) items.emplace(loader, *file, profile);
  UniqueNames names;
  for (const Setting& item : listed) add_fighter(item, *this, names);
}

}  // namespace hitcheck
