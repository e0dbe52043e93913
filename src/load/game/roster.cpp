#include "load/game/roster.h"

namespace hitcheck {
namespace {

Setting skill_file(const Setting& scenario) {
  const Setting tables = scenario.at("tables");
  tables.allow({"skills", "characters", "bags", "items"});
  return tables.at("skills");
}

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
  fighter.stats.elements = row.elements;
  for (const IdUse& skill : row.skills)
    grant(fighter, roster.skills, skill.id, skill.source.place());
  for (const int id : columns.profile().rules().player_skills) {
    if (row.is_player && roster.skills.has(id)) grant(fighter, roster.skills, id, fighter.place);
  }
  return row;
}

void add_fighter(const Setting& setting, Roster& roster, UniqueNames& names) {
  Fighter fighter{.name = names.read(setting), .place = setting.place()};
  const Setting team = setting.at("team");
  fighter.team = team.kind() == ValueKind::number ? std::to_string(team.integer()) : team.text();
  Character& row = roster.rows.emplace_back();
  if (setting.find("row") || (roster.characters && !setting.find("hp"))) {
    row = take_row(fighter, roster, setting.at("row"));
    fighter.hp = setting.number_or("hp", fighter.hp, positive);
  } else {
    fighter.hp = setting.at("hp").number(positive);
  }

  fighter.is_player = setting.boolean_or("player", row.is_player);
  fighter.stamina = setting.number_or("stamina", std::max(row.stamina, 0.0), not_negative);
  fighter.stats.attack = setting.number_or("attack", 0);
  fighter.stats.defence = setting.number_or("defence", 0);
  if (const auto elements = setting.find("elements")) {
    fighter.stats.elements.clear();
    for (const Setting& element : elements->items())
      fighter.stats.elements.push_back(element.text());
  }
  for (const Setting& id : setting.items_of("skills"))
    grant(fighter, roster.skills, roster.skills.id_named_by(id), id.place());
  roster.fighters.push_back(std::move(fighter));
}

}  // namespace

Roster::Roster(const Loader& loader, const Setting& scenario, const Profile& profile,
               Setting::Keys more_keys)
    : skills(loader, skill_file(scenario), profile) {
  if (const auto file = scenario.at("tables").find("characters"))
    characters.emplace(loader, *file, profile);
  if (const auto file = scenario.at("tables").find("bags")) bags.emplace(loader, *file, profile);
  if (const auto file = scenario.at("tables").find("items")) items.emplace(loader, *file, profile);
  more_keys.insert(more_keys.end(), {"name", "row", "team", "skills", "attack", "defence", "hp",
                                     "stamina", "elements", "player"});
  UniqueNames names;
  for (const Setting& item : scenario.at("fighters").items(1)) {
    item.allow(more_keys);
    add_fighter(item, *this, names);
  }
}

}  // namespace hitcheck
