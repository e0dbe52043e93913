#include "combat/read/ability_book.h"

#include <fmt/core.h>

#include "combat/read/default_timeline.h"
#include "combat/read/reach.h"
#include "combat/read/skill_rule_faults.h"
#include "combat/read/unread_columns.h"
#include "core/wording.h"
#include "hit/time_of_impact.h"
#include "load/animation/read_trace_method.h"
#include "load/game/name_faults.h"
#include "load/montages/montage_faults.h"

namespace hitcheck::combat {
namespace {

constexpr Rule default_timeline_used{"default-timeline", Severity::note};
constexpr int most_steps = 1000;

struct TracingKeys : ObjectKeys {
  TracingKeys() : ObjectKeys("tracing") {}
  Key<int> steps{this, "steps", takes::integer({.low = 0, .high = most_steps}),
                 by_default("each hit box's own"),
                 "The interpolation steps of every hit box. 0 is off."};
  Key<Setting> method{this, "method", trace_method_type(), omissible,
                      "Traces every swing in another way, in place of interpolation steps."};
};

/// The reference game takes a step off a 32-bit float until nothing is left.
double stepped_cooldown(double cool_time, double step) {
  if (std::abs(cool_time) <= 1e-8 || cool_time > 1e4) return cool_time;
  int steps = 1;
  for (auto left = static_cast<float>(cool_time); (left -= static_cast<float>(step)) > 1e-8F;)
    ++steps;
  return steps / (1 / step);
}

bool lacks_swing(const Montage& montage, const Notify& notify) {
  return notify.type == NotifyType::melee && !montage.has_swing(notify);
}

Interval within(Interval time, double length) {
  return {std::max(time.low, 0.0), std::clamp(time.high, 0.0, length)};
}

/// Whether the profile gives it something that happens only as it fires.
bool needs_firing(const Ability& ability) {
  return ability.behaviour.delivery == Delivery::direct || ability.rule().heal ||
         std::ranges::count(ability.rule().applies, Trigger::fire, &EffectApplication::on) > 0;
}

bool opens_attack(const Ability& ability, const NotifyEffect& effect) {
  return effect.type == NotifyType::melee && ability.behaviour.delivery == Delivery::melee &&
         effect.attack < ability.skill.attacks.size();
}

}  // namespace

const ObjectKeys& tracing_keys() {
  return keys<TracingKeys>();
}

AbilityBook::AbilityBook(const Loader& loader, const Setting& scenario, Roster& roster,
                         std::vector<Finding>& findings)
    : roster_(roster),
      steps_(keys<TracingKeys>().steps.find(scenario)),
      method_(keys<TracingKeys>().method.find(scenario)),
      findings_(findings),
      audit_(roster, findings) {
  if (method_) read_trace_method(*method_, {});  // A fault counts even if nobody swings.
  if (keys<AnimationKeys>().montages.in(scenario)) {
    library_.emplace(loader, scenario, roster.skills.reading().skill_named);
  } else if (const auto sockets = keys<AnimationKeys>().sockets.in(scenario)) {
    sockets->fail("there are no montages for these sockets to follow", R"(Add "montages".)");
  }
}

const Montage* AbilityBook::montage_of(int skill) {
  if (!library_) return nullptr;
  if (!montages_.contains(skill)) montages_[skill] = library_->load(skill);
  const std::optional<Montage>& montage = montages_[skill];
  return montage ? &*montage : nullptr;
}

void AbilityBook::add_notify(Ability& ability, const SkillRow& row, NotifyEffect effect,
                             const std::optional<Strike>& strike,
                             const std::optional<TraceMethod>& method) const {
  if (effect.time.low > ability.length ||
      (effect.type == NotifyType::melee && !opens_attack(ability, effect)))
    return;
  effect.time = within(effect.time, ability.length);
  const std::size_t index = ability.windows.size();
  ability.cues.push_back({effect.time.low, effect, false, index});
  // A tick that falls exactly on the end of a span is still inside it.
  // A hit with no length is one test, which closes it.
  if ((effect.type == NotifyType::melee && effect.time.size() > 0) ||
      effect.type == NotifyType::combo)
    ability.cues.push_back({effect.time.high + 2 * instant, effect, true, index});
  if (effect.type != NotifyType::melee) return;
  const Attack& attack = row.attacks[effect.attack];
  const Place place = row.source_of(attack).place();
  HitWindow& window = ability.windows.emplace_back(HitWindow{
      effect.attack, strike ? strike->hit_box : attack.hit_box,
      strike ? strike->swing : default_swing(ability.behaviour, effect.time), effect.time});
  if (method && !steps_) window.method = *method;
  if (method_) window.method = read_trace_method(*method_, window.hit_box);
  if (steps_) {
    window.hit_box.interpolate = *steps_ > 0;
    window.hit_box.interpolation_steps = *steps_;
  }
  if (window.hit_box.steps() > most_steps) {
    throw InputError(rules::invalid_setting, place,
                     fmt::format("the hit box has {} interpolation steps, and the limit is {}",
                                 window.hit_box.steps(), most_steps),
                     R"(Correct the table, or override it with "steps".)");
  }
  check_travel(window.hit_box, *window.swing, window.time, place);
  window.radius = radius_of(window);
}

void AbilityBook::follow(Ability& ability, const SkillRow& row, const Montage& montage,
                         double half_height, GivenTiming given) const {
  ability.length = montage.length / montage.play_rate;
  ability.loops = montage.loops;
  ability.completes = !ability.skill.lacks_montage || !roster_.rules.accidents.endless_casts;
  for (const Notify& notify : montage.notifies) {
    NotifyEffect effect = static_cast<const NotifyEffect&>(notify);
    effect.time = {notify.time.low / montage.play_rate, notify.time.high / montage.play_rate};
    if (effect.type == NotifyType::melee && ability.behaviour.delivery == Delivery::direct) {
      effect = {NotifyType::fire, {effect.time.low, effect.time.low}};
      ability.behaviour.fires_again = true;
    }
    std::optional<Strike> strike;
    if (opens_attack(ability, effect)) {
      const HitBox& hit_box = row.attacks[notify.attack].hit_box;
      strike = montage.has_swing(notify)
                   ? strike_of(montage, notify, hit_box, half_height)
                   : Strike{notify.hit_box_for(hit_box),
                            default_swing(ability.behaviour, within(effect.time, ability.length))};
    }
    add_notify(ability, row, effect, strike, notify.method);
  }
  const auto fires = [](const Cue& cue) { return cue.effect.type == NotifyType::fire; };
  if (!needs_firing(ability) || std::ranges::any_of(ability.cues, fires)) return;
  add_notify(ability, row,
             default_timeline(row, {}, {ability.length, given.hit_time}).notifies.back(),
             std::nullopt);
}

AbilityPtr AbilityBook::ability(int skill, const Combatant& caster, const Place& asked_at) {
  const SkillRow& row = roster_.skill(skill, asked_at);
  const SkillRule& rule = *row.rule;
  const double half_height = -caster.hurtbox.bounds.low.z;
  Circumstances circumstances{roster_.rules.names, {caster.fighter.view()}};
  set_skill(circumstances, row);
  std::vector<double> numbers{half_height};
  const auto number = [&](const Expression& expression) {
    return numbers.emplace_back(number_of(expression, circumstances, 0));
  };
  const auto maybe = [&](const MaybeExpression& given) {
    return given ? std::optional(number(*given)) : std::nullopt;
  };
  const auto span = [&](const SpanRule& given) {
    return given ? std::optional(Interval{number(given->front()), number(given->back())})
                 : std::nullopt;
  };
  const GivenTiming timing{maybe(rule.length), maybe(rule.hit_time)};
  Ability ability;
  ability.skill = static_cast<const Skill&>(row);
  ability.place = row.source.place();
  ability.hit_time = timing.hit_time;
  ability.invulnerable = span(rule.invulnerable);
  ability.blocks = span(rule.blocks);
  if (const auto range = maybe(rule.range))
    ability.skill.cast_range = *range > 0 ? *range : infinity;
  AbilityPtr& known = abilities_[{skill, numbers}];
  if (known) return known;

  const Montage* montage = montage_of(skill);
  const bool has_window =
      montage != nullptr &&
      std::ranges::count(montage->notifies, NotifyType::melee, &Notify::type) > 0;
  ability.behaviour = ability.skill.behaviour != nullptr
                          ? *ability.skill.behaviour
                          : guessed_behaviour(ability.skill, has_window);
  if (montage != nullptr) {
    follow(ability, row, *montage, half_height, timing);
  } else {
    const Timeline timeline = default_timeline(ability.skill, ability.behaviour, timing);
    ability.length = timeline.length;
    for (const NotifyEffect& effect : timeline.notifies)
      add_notify(ability, row, effect, std::nullopt);
  }
  std::ranges::stable_sort(ability.cues, {}, &Cue::time);
  const Rules& rules = roster_.rules;
  ability.cooldown = std::max(rules.accidents.cooldown_steps
                                  ? stepped_cooldown(row.cool_time, rules.fight.cooldown_step)
                                  : row.cool_time,
                              0.0);
  ability.reach = reach_of(ability);
  return known = std::make_shared<const Ability>(std::move(ability));
}

void AbilityBook::check(const Ability& ability) {
  if (!checked_.insert(ability.skill.id).second) return;
  const SkillRow& skill = roster_.skill(ability.skill.id, ability.place);
  for (std::size_t attack = 0; attack < skill.attacks.size(); ++attack)
    audit_.check_attack(skill, attack);
  if (!skill.attacks.empty())
    audit_.check_class(skill, ability.behaviour.delivery == Delivery::melee
                                  ? "it is taken to be melee"
                                  : "it is taken to fire a projectile");
  check_skill_rule(ability, roster_.rules, findings_);
  const Montage* montage = montage_of(skill.id);
  if (montage == nullptr) {
    if (!skill.rule->length) without_montage_.push_back(quote(skill.name));
    if (skill.rule->length && !ability.windows.empty()) without_swing_.push_back(quote(skill.name));
    return;
  }
  if (std::ranges::any_of(montage->notifies,
                          [&](const Notify& notify) { return lacks_swing(*montage, notify); }))
    without_swing_.push_back(quote(ability.skill.name));
  std::ranges::move(montage_findings(*montage), std::back_inserter(findings_));
  for (Finding& finding : montage_faults(*montage, skill)) {
    finding.severity = Severity::warning;  // Only an expectation fails a scenario.
    findings_.push_back(std::move(finding));
  }
}

void AbilityBook::finish() {
  check_names(roster_, findings_);
  if (auto unread = unread_columns(roster_, checked_)) findings_.push_back(std::move(*unread));
  if (!without_montage_.empty()) {
    findings_.push_back(make_finding(
        default_timeline_used, roster_.place,
        fmt::format("no montage is given for {}, so each takes 1 s, fires at 0.3 s and swings from "
                    "0.3 to 0.7 s; a dash takes 1.5 s",
                    listed(without_montage_)),
        R"(Give the real timings as "montages", or as "length" and "hit_time" under "skills" in the profile.)"));
  }
  if (!without_swing_.empty()) {
    findings_.push_back(make_finding(default_timeline_used, roster_.place,
                                     fmt::format("no swing or clip is given for {}, so each window "
                                                 "is a level arc of 120° from 30 to 130 cm",
                                                 listed(without_swing_)),
                                     R"(Give the montage a "clip", or the notify a "swing".)"));
  }
}

}  // namespace hitcheck::combat
