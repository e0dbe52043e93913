#include "load/game/read_fighter.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "load/formula/attributes.h"

namespace hitcheck {
namespace {

struct FighterKeys : ObjectKeys {
  FighterKeys() : ObjectKeys("fighter") {}
  Key<std::string> name{this, "name", takes::text(), required, "Results are listed by it."};
  Key<Setting> team{this, "team", takes::either({takes::integer().form, takes::text().form}),
                    by_default("its name"), "Only fighters of different teams hurt each other."};
  Key<std::string> row{
      this, "row", takes::text("row name"), omissible,
      "A row of the character table, which gives attributes, HP, stamina, elements and skills."};
  Key<std::vector<Located<Setting>>> attributes{
      this, "attributes", takes::map_of(takes::anything()), omissible,
      "Values that expressions read as `attacker.X` and `defender.X`. They come before its row's."};
  Key<std::vector<FileRef>> gameplay_effects{this, "gameplay_effects",
                                             takes::one_or_more(takes::file_path()), omissible,
                                             "Gameplay effect assets that set its attributes, in "
                                             "the order in which the game applies them."};
  Key<double> level{this, "level", takes::number(), by_default("its attribute `level`, or 1"),
                    "The level at which the curves of its attributes are read."};
  Key<double> ability_level{this, "ability_level", takes::number(), by_default("its `level`"),
                            "The level at which the curves of its skills are read."};
  Key<double> hp{this, "hp", takes::number(positive), by_default("the profile's, or its row's"),
                 "What it has at the start, and at most."};
  Key<double> stamina{this, "stamina", takes::number(not_negative),
                      by_default("the profile's, its row's, or 100"), "The same for stamina."};
  Key<double> stamina_rate{this, "stamina_rate", takes::number(not_negative),
                           by_default("the profile's, its row's, or 20"),
                           "The stamina that it regains each second of a fight."};
  Key<double> speed{this, "speed", takes::number({.low = 0, .high = 1e5}, "cm/s"),
                    by_default("the profile's, its row's, or 400"), "How fast it walks."};
  Key<std::vector<std::string>> elements{this, "elements", takes::list_of(takes::text()),
                                         by_default("its row's"),
                                         "Its own elements, for attack and defence."};
  Key<bool> player{this, "player", takes::boolean(), by_default("as its row says"),
                   "Whether it is a player, and not a monster."};
  Key<std::vector<Setting>> skills{this, "skills", takes::list_of(skill_reference()), omissible,
                                   "The skills that it owns beside its row's, by ID or row name."};
  Key<double> attack{this, "attack", takes::number(), 0,
                     "What a formula reads as `hit.attack`. Sonheim adds it to each roll."};
  Key<double> defence{this, "defence", takes::number(), 0,
                      "What a formula reads as `hit.defence`. Sonheim takes it off each hit."};
};

class FighterReader {
 public:
  FighterReader(const Setting& setting, Roster& roster, Fighter& fighter, Character& row)
      : setting_(setting),
        roster_(roster),
        fighter_(fighter),
        row_(row),
        attributes_(sources(), roster.rules, roster.data, fighter) {}

  void read_numbers() {
    const FighterRules& rules = roster_.rules.fighter;
    std::ignore = std::tuple(key_.attack.of(setting_), key_.defence.of(setting_),
                             key_.level.find(setting_), key_.ability_level.find(setting_));
    fighter_.is_player = key_.player.value_or(setting_, row_.is_player);
    fighter_.elements = key_.elements.value_or(setting_, row_.elements);
    attributes_.offer("player", fighter_.is_player ? 1 : 0);
    attributes_.offer("attack", 0);
    attributes_.offer("defence", 0);
    fighter_.hp = number(key_.hp, rules.hp, key_.hp.in(setting_) || rules.hp ? 0 : stored_hp());
    fighter_.stamina = std::max(number(key_.stamina, rules.stamina, row_.stamina), 0.0);
    fighter_.speed = std::max(number(key_.speed, rules.speed, row_.walk_speed), 0.0);
    fighter_.stamina_regen = number(key_.stamina_rate, rules.stamina_regen, row_.stamina_rate);
    fighter_.hp_regen = rules.hp_regen
                            ? attributes_.number(*rules.hp_regen, 0)
                            : roster_.rules.fight.player_hp_rate * (fighter_.is_player ? 1 : 0);
    for (const ResourceRule& rule : roster_.rules.resources) {
      const double most = std::max(attributes_.number(rule.max), 0.0);
      fighter_.resources.push_back({most, std::clamp(number(rule.start, most), 0.0, most),
                                    number(rule.regen, 0), number(rule.delay, 0)});
    }
    attributes_.finish();
  }

  void read_skills() {
    for (const IdUse& skill : row_.skills) grant(skill.id, skill.source.place());
    for (const int id : roster_.rules.player_skills) {
      if (row_.is_player && roster_.skills.has(id)) grant(id, fighter_.place);
    }
    const auto usual = fighter_.skills.empty() ? roster_.skills.profile().data().fighter_skills
                                               : std::vector<Setting>();
    for (const Setting& id : key_.skills.value_or(setting_, usual))
      grant(roster_.skills.id_named_by(id), id.place());
  }

 private:
  AttributeSources sources() {
    AttributeSources found{key_.attributes.in(setting_),
                           setting_,
                           {},
                           row_.source,
                           roster_.skills.profile().data().defaults};
    for (const FileRef& file : key_.gameplay_effects.value_or(setting_)) {
      const Table& effect = roster_.data.table(file);
      if (!effect.is_object() || !Field(effect, effect.rows().front())["Modifiers"])
        key_.gameplay_effects.at(setting_).fail(
            file.shown() + " is no gameplay effect with modifiers",
            "Name the assets that set the fighter's attributes.");
      found.gameplay_effects.emplace_back(effect, effect.rows().front());
    }
    return found;
  }

  double stored_hp() {
    if (row_.source && roster_.characters.value().find(row_.source, Column::hp)) return row_.hp;
    if (const Datum own = attributes_.find({"hp"}); own.kind == Datum::Kind::number)
      return own.at_level(0);
    if (row_.source)
      roster_.characters.value().require(
          row_.source, Column::hp, R"(, or give the profile "fighter": {"hp": "self.ItsName"})");
    return key_.hp.of(setting_);
  }

  double number(const MaybeExpression& rule, double otherwise) {
    return rule ? attributes_.number(*rule) : otherwise;
  }

  /// It also becomes the attribute of the key's name, unless there is one.
  double number(const Key<double>& key, const MaybeExpression& rule, double otherwise) {
    const std::string name(key.name);
    const auto given = key.find(setting_);
    const double value =
        given ? roster_.edits.number({"fighters", fighter_.name, name}, *given).at_level(0)
              : number(rule, otherwise);
    attributes_.offer(name, value);
    return value;
  }

  void grant(int id, const Place& asked_at) {
    if (std::ranges::count(fighter_.skills, id, &Skill::id) == 0)
      fighter_.skills.push_back(roster_.skill(id, asked_at));
  }

  const FighterKeys& key_ = keys<FighterKeys>();
  const Setting& setting_;
  Roster& roster_;
  Fighter& fighter_;
  Character& row_;
  Attributes attributes_;
};

Character row_of(const Setting& setting, const Roster& roster) {
  const auto& key = keys<FighterKeys>();
  const Profile& profile = roster.skills.profile();
  const bool needs_row = roster.characters && !key.hp.in(setting) && !key.attributes.in(setting) &&
                         !key.gameplay_effects.in(setting);
  if (!key.row.in(setting) && !needs_row)
    return {.stamina = profile.default_of(Column::stamina),
            .stamina_rate = profile.default_of(Column::stamina_rate),
            .walk_speed = profile.default_of(Column::walk_speed)};
  if (!roster.characters) {
    key.row.at(setting).fail(
        "there is no character table to take this row from",
        R"(Name one as "characters" in "tables", or give the fighter "hp" instead.)");
  }
  return roster.characters->character(key.row.at(setting));
}

}  // namespace

const ObjectKeys& fighter_keys() {
  return keys<FighterKeys>();
}

void add_fighter(const Setting& setting, Roster& roster, UniqueNames& names) {
  const auto& key = keys<FighterKeys>();
  Fighter fighter{.name = names.read(key.name.at(setting)), .place = setting.place()};
  const Setting team = key.team.value_or(setting, key.name.at(setting));
  fighter.team = team.kind() == ValueKind::number ? std::to_string(team.integer()) : team.text();
  Character& row = roster.rows.emplace_back(row_of(setting, roster));
  fighter.is_character = bool(row.source);
  FighterReader reader(setting, roster, fighter, row);
  reader.read_numbers();
  reader.read_skills();
  roster.fighters.push_back(std::move(fighter));
}

std::vector<Setting> given_attributes(const Setting& fighter) {
  const auto& key = keys<FighterKeys>();
  std::vector<Setting> given = fighter.section(key.attributes.name).members();
  for (const Key<double>* own : {&key.attack, &key.defence}) {
    if (own->of(fighter) != 0) given.push_back(own->at(fighter));
  }
  return given;
}

}  // namespace hitcheck
