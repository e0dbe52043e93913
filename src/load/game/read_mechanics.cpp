#include "load/game/read_mechanics.h"

#include "core/glob.h"
#include "core/wording.h"
#include "load/game/read_rules.h"
#include "load/game/skill_reference.h"

namespace hitcheck {
namespace {

using Entries = std::vector<Located<Setting>>;

constexpr auto stacking_names =
    std::to_array<Named<Stacking>>({{"refresh", Stacking::refresh},
                                    {"extend", Stacking::extend},
                                    {"keep", Stacking::keep},
                                    {"independent", Stacking::independent}});

struct FighterRuleKeys : ObjectKeys {
  FighterRuleKeys() : ObjectKeys("fighter_rules") {}
  Key<Setting> hp{this, "hp", expression_type(), by_default("its row's"),
                  "Its HP, as in `80 + 2.5 * self.Vigor`."};
  Key<Setting> hp_regen{this, "hp_regen", expression_type(),
                        by_default("`player_hp_rate` for a player, else 0"),
                        "The HP that it regains each second."};
  Key<Setting> stamina{this, "stamina", expression_type(), by_default("its row's"), "Its stamina."};
  Key<Setting> stamina_regen{this, "stamina_regen", expression_type(), by_default("its row's"),
                             "The stamina that it regains each second."};
  Key<Setting> speed{this, "speed", expression_type(), by_default("its row's"),
                     "How fast it walks, in cm/s."};
  Key<std::vector<Setting>> skills{
      this, "skills", takes::list_of(skill_reference()), omissible,
      "The skills of a fighter that is given none by its row or the scenario."};
};

struct ResourceKeys : ObjectKeys {
  ResourceKeys() : ObjectKeys("resource") {}
  Key<Setting> max{this, "max", expression_type(), required, "The most that a fighter holds."};
  Key<Setting> start{this, "start", expression_type(), by_default("`max`"),
                     "What it has at the start."};
  Key<Setting> regen{this, "regen", expression_type(), by_default("0"),
                     "What it gains each second. Less than 0 drains it."};
  Key<Setting> delay{this, "delay", expression_type(), by_default("0"),
                     "The seconds from a loss until that goes on."};
  Key<Setting> stagger{this, "stagger", expression_type(), omissible,
                       "Makes it poise: a hit that empties it staggers the fighter for these "
                       "seconds, after which it is full again."};
};

struct EffectKeys : ObjectKeys {
  EffectKeys() : ObjectKeys("effect") { needs = {{&damage, &period}, {&heal, &period}}; }
  Key<Setting> duration{this, "duration", expression_type(), by_default("for good"),
                        "The seconds that it lasts."};
  Key<Setting> period{
      this, "period", expression_type(), omissible,
      "The seconds from one tick of it to the next. A tick at its very end counts."};
  Key<bool> ticks_at_start{this, "ticks_at_start", takes::boolean(), false,
                           "It also ticks as it is first applied."};
  Key<Setting> damage{
      this, "damage", expression_type(), omissible,
      "The damage of a tick, for each stack. It does not pass through the formula."};
  Key<Setting> heal{this, "heal", expression_type(), omissible,
                    "The healing of a tick, for each stack."};
  Key<Entries> add{this, "add", takes::map_of(expression_type()), omissible,
                   "By attribute, what each stack adds to it."};
  Key<Entries> multiply{this, "multiply", takes::map_of(expression_type()), omissible,
                        "By attribute, a factor on the sum. Two stacks of 1.1 give 1.2. `speed` is "
                        "the walking speed."};
  Key<Setting> max_stacks{this, "max_stacks", expression_type(),
                          by_default("1; with `independent`, 1000"),
                          "How many times it can be on one fighter."};
  Key<Stacking> stacking{this, "stacking", takes::choice(stacking_names, "rule"), Stacking::refresh,
                         "Another application restarts the duration, adds to it, keeps it, or runs "
                         "on its own. Past the limit, an independent one replaces the oldest."};
  Key<bool> stuns{this, "stuns", takes::boolean(), false,
                  "It stops the fighter's cast, and keeps it from acting."};
  Key<bool> invulnerable{this, "invulnerable", takes::boolean(), false,
                         "No hit lands on the fighter."};
  Key<bool> ends_on_hit{this, "ends_on_hit", takes::boolean(), false,
                        "The next hit that deals damage to the fighter ends it."};
};

struct MechanicKeys : ObjectKeys {
  MechanicKeys() : ObjectKeys("mechanics") {}
  Key<bool> draft{this, "draft", takes::boolean(), false,
                  "It is still as `init` guessed it, so that every run warns."};
  Key<Setting> formula{
      this, "formula", formula_type(), from_preset,
      "The game's damage code, as lines of `name = expression`. The last names `damage`."};
  Key<std::vector<Located<double>>> constants{
      this, "constants", takes::map_of(takes::number()), omissible,
      "Numbers that expressions read by name, and that `solve` and `sensitivity` can turn."};
  Key<Entries> attributes{
      this, "attributes", takes::map_of(expression_type()), omissible,
      "Attributes that follow from others, for each fighter that has no value of its own."};
  Key<Entries> defaults{this, "defaults", takes::map_of(takes::anything()), from_preset,
                        "By name, the value of a column or an attribute that a row lacks."};
  Key<std::vector<Located<FileRef>>> tables{
      this, "tables", takes::map_of(takes::file_path()), omissible,
      "The files of the tables that `curve` and `lookup` name, where they are not found by name."};
  Key<Setting> fighter{this, "fighter", takes::object(keys<FighterRuleKeys>()), omissible,
                       "What every fighter has, unless the scenario gives it."};
  Key<Entries> skills{this, "skills", takes::map_of(takes::object(skill_rule_keys())), omissible,
                      "By a skill's name, its ID or a pattern such as `Fire*`: its timing, costs "
                      "and effects. A name is laid over the last pattern that fits it, and a "
                      "pattern over `*`. A name "
                      "that no table has makes a new skill."};
  Key<Entries> resources{this, "resources", takes::map_of(takes::object(keys<ResourceKeys>())),
                         omissible, "By name: mana, ammunition, poise and the like."};
  Key<Entries> effects{this, "effects", takes::map_of(takes::object(keys<EffectKeys>())), omissible,
                       "By name: buffs, debuffs, and damage or healing over time."};
  Key<Setting> bag_weight{this, "bag_weight", formula_type(),
                          by_default("the preset's, or the entry's own"),
                          "Lines like a formula's, whose last names the `weight` of an entry in a "
                          "draw from a skill bag."};
};

void name_everything(const Setting& profile, Vocabulary& names) {
  const auto& key = keys<MechanicKeys>();
  for (const auto& [value, constant] : key.constants.value_or(profile))
    names.constants.push_back({constant.key(),
                               Datum::of(value),
                               {"tuning", "constants", constant.key()},
                               constant.place()});
  for (const auto& [effect, source] : key.effects.value_or(profile))
    names.effects.push_back(source.key());
  for (const auto& [resource, source] : key.resources.value_or(profile)) {
    if (std::ranges::count(now_names, source.key(), &Named<Now>::name) > 0)
      source.fail("every fighter has " + quote(source.key()) + " already",
                  R"(Choose another name, or set it under "fighter".)");
    names.resources.push_back(source.key());
  }
}

EffectRule read_effect(const RuleExpressions& entry) {
  const auto& key = keys<EffectKeys>();
  const Setting& given = entry.object;
  for (const auto& [dependent, needed] : key.needs) {
    if (dependent->in(given)) std::ignore = needed->at(given);
  }
  if (const auto stacks = key.max_stacks.in(given); stacks && stacks->kind() == ValueKind::number)
    std::ignore = stacks->integer(positive);
  EffectRule effect{.duration = entry.find(key.duration),
                    .period = entry.find(key.period),
                    .damage = entry.find(key.damage),
                    .heal = entry.find(key.heal),
                    .max_stacks = entry.find(key.max_stacks),
                    .stacking = key.stacking.of(given),
                    .ticks_at_start = key.ticks_at_start.of(given),
                    .stuns = key.stuns.of(given),
                    .invulnerable = key.invulnerable.of(given),
                    .ends_on_hit = key.ends_on_hit.of(given)};
  for (const Key<Entries>* list : {&key.add, &key.multiply}) {
    for (const auto& [amount, source] : list->value_or(given))
      effect.modifiers.push_back(
          {attribute_index(split_path(source.key()), source.place(), entry.names),
           list == &key.multiply, entry.inner(list->at(given)).inner(source).expression()});
  }
  return effect;
}

ResourceRule read_resource(const RuleExpressions& entry) {
  const auto& key = keys<ResourceKeys>();
  return {entry.inner(key.max.at(entry.object)).expression(), entry.find(key.start),
          entry.find(key.regen), entry.find(key.delay), entry.find(key.stagger)};
}

std::vector<NamedSkillRule> read_skill_rules(const RuleExpressions& map,
                                             const SkillClasses& classes) {
  std::vector<Setting> entries = map.object.members();
  std::ranges::stable_sort(entries, {}, [](const Setting& entry) {
    return std::pair(entry.key() != "*", !is_pattern(entry.key()));
  });
  std::vector<std::optional<Formula>> formulas;
  formulas.reserve(entries.size());
  for (const Setting& entry : entries) {
    skill_rule_keys().check(entry);
    formulas.push_back(read_skill_formula(entry, map.names));
  }
  std::vector<NamedSkillRule> rules{{"*", {}, std::make_shared<const SkillRule>()}};
  for (std::size_t i = 0; i < entries.size(); ++i) {
    SkillRule rule =
        *std::ranges::find_if(rules.rbegin(), rules.rend(), [&](const NamedSkillRule& wider) {
           return wider.pattern == "*" || matches_glob(wider.pattern, entries[i].key());
         })->rule;
    if (formulas[i]) rule.formula = std::move(formulas[i]);
    lay_skill_rule(map.inner(entries[i]), classes, rule);
    (entries[i].key() == "*" ? rules.front() : rules.emplace_back()) = {
        entries[i].key(), entries[i].place(), std::make_shared<const SkillRule>(std::move(rule))};
  }
  return rules;
}

}  // namespace

const ObjectKeys& mechanic_keys() {
  return keys<MechanicKeys>();
}

ProfileData read_mechanics(const Setting& profile, const SkillClasses& classes, Rules& rules) {
  const auto& key = keys<MechanicKeys>();
  Vocabulary& names = rules.names = Vocabulary::fresh();
  name_everything(profile, names);
  const auto section = [&](const KeyInfo& part) {
    return RuleExpressions{names, profile.section(part.name), {"tuning", std::string(part.name)}};
  };
  rules.formula = read_formula(key.formula.of(profile), names, Checked::at_once);
  ProfileData data{read_skill_rules(section(key.skills), classes)};
  for (const auto& [value, source] : key.attributes.value_or(profile))
    rules.attributes.push_back({attribute_index(split_path(source.key()), source.place(), names),
                                section(key.attributes).inner(source).expression()});
  for (const auto& [resource, source] : key.resources.value_or(profile))
    rules.resources.push_back(read_resource(section(key.resources).inner(source)));
  for (const auto& [effect, source] : key.effects.value_or(profile))
    rules.effects.push_back(read_effect(section(key.effects).inner(source)));

  const auto& own = keys<FighterRuleKeys>();
  const RuleExpressions fighter = section(key.fighter);
  own.check(fighter.object);
  rules.fighter = {fighter.find(own.hp), fighter.find(own.hp_regen), fighter.find(own.stamina),
                   fighter.find(own.stamina_regen), fighter.find(own.speed)};
  data.fighter_skills = own.skills.value_or(fighter.object);
  if (const auto weight = key.bag_weight.find(profile))
    rules.bag_weight = read_formula(*weight, names, Checked::when_read, "weight");
  if (key.draft.of(profile)) data.draft = key.draft.at(profile).place();
  data.defaults = key.defaults.in(profile);
  for (const auto& [file, source] : key.tables.value_or(profile)) data.tables.push_back(source);
  return data;
}

}  // namespace hitcheck
