#include "load/game/read_skill_rule.h"

#include <utility>

#include "core/text.h"
#include "core/wording.h"
#include "load/game/read_skill_class.h"
#include "load/keys/takes.h"

namespace hitcheck {
namespace {

constexpr auto target_names = std::to_array<Named<Target>>(
    {{"enemy", Target::enemy}, {"self", Target::self}, {"ally", Target::ally}});
constexpr auto trigger_names = std::to_array<Named<Trigger>>(
    {{"damage", Trigger::damage}, {"contact", Trigger::contact}, {"fire", Trigger::fire}});
constexpr auto receiver_names = std::to_array<Named<bool>>({{"target", false}, {"self", true}});
constexpr auto cooldown_starts = std::to_array<Named<bool>>({{"end", false}, {"start", true}});

KeyType<Setting> span_type() {
  return takes::either({takes::list_of(expression_type(), 2).form});
}

struct ApplicationKeys : ObjectKeys {
  ApplicationKeys() : ObjectKeys("application") {}
  Key<std::string> effect{this, "effect", takes::text(), required,
                          "One of the profile's `effects`."};
  Key<bool> to{this, "to", takes::choice(receiver_names, "receiver"), false, "Who gets it."};
  Key<Trigger> on{this, "on", takes::choice(trigger_names, "moment"),
                  by_default("`damage`; `fire` if the skill's target is no enemy"),
                  "With a hit that deals damage, with any hit, or as the skill fires."};
  Key<Setting> condition{this, "if", expression_type(), omissible,
                         "It is applied only if this holds, as in `chance(0.2)`."};
};

struct SkillRuleKeys : ObjectKeys {
  SkillRuleKeys() : ObjectKeys("skill_rule") {}
  Key<Setting> formula{this, "formula", formula_type(), by_default("the profile's"),
                       "Its own damage formula."};
  Key<Delivery> delivery{
      this, "delivery", delivery_type(),
      by_default("its class's; without one, `direct` if `length` or `range` is given"),
      "How it reaches its target. `direct` lands on the target with no trace."};
  Key<Setting> skill_class{
      this, "class", takes::either({takes::text().form, takes::overlay(skill_class_keys()).form}),
      by_default("its row's"),
      "In place of `delivery`: one of the profile's `classes`, or a class of its own."};
  Key<Target> target{this, "target", takes::choice(target_names, "target"),
                     by_default("`self` with `heal`, `blocks` or `invulnerable`; else `enemy`"),
                     "Whom it is cast on. An `ally` is the team's most hurt fighter. Only a skill "
                     "for an `enemy` attacks."};
  Key<Setting> length{this, "length", expression_type(), by_default("1"),
                      "The seconds that a cast takes, if the skill has no montage."};
  Key<Setting> hit_time{this, "hit_time", expression_type(), by_default("0.3 of its length"),
                        "When it then fires or strikes."};
  Key<Setting> play_rate{this, "play_rate", expression_type(), by_default("1"),
                         "A factor on the speed of the cast, for attack speed and haste."};
  Key<Setting> range{this, "range", expression_type(), by_default("its row's"),
                     "The cast range in centimetres, from centre to centre. 0 sets no limit."};
  Key<Setting> cooldown{this, "cooldown", expression_type(), by_default("its row's"),
                        "The seconds until it may be cast again."};
  Key<bool> cooldown_from{this, "cooldown_from", takes::choice(cooldown_starts, "moment"), false,
                          "From which end of the cast they count."};
  Key<std::vector<Located<Setting>>> costs{
      this, "costs", takes::map_of(expression_type()), omissible,
      "What a cast takes of `hp`, `stamina` or a resource as it starts. A negative cost gives."};
  Key<Setting> condition{this, "if", expression_type(), omissible,
                         "A fighter chooses the skill only while this holds."};
  Key<Setting> heal{this, "heal", expression_type(), omissible,
                    "The HP that it restores as it fires: to an ally if that is its target, and "
                    "else to the caster."};
  Key<std::vector<Setting>> applies{
      this, "applies",
      takes::list_of(
          takes::either({takes::text("effect").form, takes::object(keys<ApplicationKeys>()).form})),
      omissible, "The effects that it applies."};
  Key<Setting> invulnerable{
      this, "invulnerable", span_type(), omissible,
      "From and until which second of the cast no hit lands on the caster, as in a dodge."};
  Key<Setting> blocks{this, "blocks", span_type(), omissible,
                      "From and until which second `defender.now.blocking` holds for the caster."};
};

void lay_span(const RuleExpressions& entry, const KeyInfo& key, SpanRule& span) {
  const auto given = key.in(entry.object);
  if (!given) return;
  const std::vector<Setting> ends = given->items(2);
  if (ends.size() > 2) given->fail("this takes two times", "Write it as [from, until].");
  const RuleExpressions list = entry.inner(*given);
  span = {list.inner(ends[0], "0").expression(), list.inner(ends[1], "1").expression()};
}

void lay_costs(const RuleExpressions& costs, SkillRule& rule) {
  using Pool = ResourceCost::Pool;
  std::vector<std::string> pools{"hp", "stamina"};
  pools.insert(pools.end(), costs.names.resources.begin(), costs.names.resources.end());
  costs.object.allow({pools.begin(), pools.end()});
  for (const Setting& amount : costs.object.members()) {
    const auto index =
        static_cast<std::size_t>(std::ranges::find(pools, amount.key()) - pools.begin());
    const ResourceCost cost{index < 2 ? static_cast<Pool>(index) : Pool::resource,
                            index < 2 ? 0 : index - 2, costs.inner(amount).expression()};
    std::erase_if(rule.costs, [&](const ResourceCost& other) {
      return other.pool == cost.pool && other.resource == cost.resource;
    });
    rule.costs.push_back(cost);
  }
}

EffectApplication read_application(const RuleExpressions& item, Target target) {
  const auto& key = keys<ApplicationKeys>();
  const Setting& given = item.object;
  const Trigger usual = target == Target::enemy ? Trigger::damage : Trigger::fire;
  if (given.kind() != ValueKind::object)
    return {given.index_in(item.names.effects, "effect"), usual};
  key.check(given);
  if (target != Target::enemy && key.on.value_or(given, usual) != usual)
    key.on.at(given).fail("this skill hits nobody",
                          R"(Write "fire", or give it the "target" "enemy".)");
  return {key.effect.at(given).index_in(item.names.effects, "effect"),
          key.on.value_or(given, usual), key.to.of(given), item.find(key.condition)};
}

std::shared_ptr<const SkillClass> read_behaviour(const Setting& given,
                                                 const SkillClasses& classes) {
  if (given.kind() == ValueKind::object)
    return std::make_shared<const SkillClass>(read_skill_class(given, given));
  if (classes.contains(lower(given.text()))) return classes.at(lower(given.text()));
  std::vector<std::string> known;
  known.reserve(classes.size());
  for (const auto& [name, behaviour] : classes) known.push_back(name);
  given.fail("the profile has no class " + quote(given.text()), suggest(given.text(), known));
}

}  // namespace

const ObjectKeys& skill_rule_keys() {
  return keys<SkillRuleKeys>();
}

std::optional<Formula> read_skill_formula(const Setting& entry, Vocabulary& names) {
  const auto given = keys<SkillRuleKeys>().formula.find(entry);
  return given ? std::optional(read_formula(*given, names, Checked::when_read)) : std::nullopt;
}

void lay_skill_rule(const RuleExpressions& entry, const SkillClasses& classes, SkillRule& rule) {
  const auto& key = keys<SkillRuleKeys>();
  const Setting& given = entry.object;
  for (const auto& [declared, member] : {std::pair(&key.length, &rule.length),
                                         {&key.hit_time, &rule.hit_time},
                                         {&key.play_rate, &rule.play_rate},
                                         {&key.range, &rule.range},
                                         {&key.cooldown, &rule.cooldown},
                                         {&key.condition, &rule.condition},
                                         {&key.heal, &rule.heal}}) {
    if (auto expression = entry.find(*declared)) *member = std::move(expression);
  }
  lay_span(entry, key.invulnerable, rule.invulnerable);
  lay_span(entry, key.blocks, rule.blocks);
  rule.cooldown_from_start = key.cooldown_from.value_or(given, rule.cooldown_from_start);
  const bool is_for_self = key.heal.in(given) || key.blocks.in(given) || key.invulnerable.in(given);
  const Target before = std::exchange(
      rule.target, key.target.value_or(given, is_for_self ? Target::self : rule.target));
  if (rule.target != before) rule.applies.clear();

  at_most_one_of(given, {&key.delivery, &key.skill_class});
  if (const auto delivery = key.delivery.find(given))
    rule.behaviour = std::make_shared<const SkillClass>(SkillClass{*delivery});
  if (const auto name = key.skill_class.find(given))
    rule.behaviour = read_behaviour(*name, classes);
  if (const auto costs = key.costs.in(given)) lay_costs(entry.inner(*costs), rule);
  if (const auto list = key.applies.in(given)) {
    rule.applies.clear();
    for (const Setting& item : list->one_or_more())
      rule.applies.push_back(read_application(
          entry.inner(*list).inner(item, std::to_string(rule.applies.size())), rule.target));
  }
}

}  // namespace hitcheck
