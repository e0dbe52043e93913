#include "load/game/read_rules.h"

#include "load/keys/takes.h"

namespace hitcheck {
namespace {

struct DamageRuleKeys : ObjectKeys {
  DamageRuleKeys() : ObjectKeys("damage_rules") {}
  Key<double> same_element{this, "same_element", takes::number(not_negative), from_preset,
                           "The factor for an attack of one of the attacker's own elements."};
  Key<double> weak_point{this, "weak_point", takes::number(not_negative), from_preset,
                         "The factor for a hit on a weak point."};
  Key<double> least_after_defence{this, "least_after_defence", takes::number(not_negative),
                                  from_preset, "Defence leaves at least this much damage."};
};

constexpr auto tie_names = std::to_array<Named<Ties>>({{"together", Ties::together},
                                                       {"random", Ties::random},
                                                       {"players_first", Ties::players_first}});
constexpr auto timer_names = std::to_array<Named<Timers>>({{"carried", Timers::carried},
                                                           {"rounded_up", Timers::rounded_up},
                                                           {"rounded_down", Timers::rounded_down}});

struct FightRuleKeys : ObjectKeys {
  FightRuleKeys() : ObjectKeys("fight_rules") {}
  Key<Ties> ties{this, "ties", takes::choice(tie_names, "rule"), from_preset,
                 "When two fighters strike in one tick, both blows land, or the first may kill "
                 "before the second. "
                 "Who is first is drawn for each fight, with `players_first` among players and "
                 "among monsters."};
  Key<Timers> timers{
      this, "timers", takes::choice(timer_names, "rounding"), from_preset,
      "What becomes of the part of a tick by which a cast, a cooldown or a period overruns."};
  Key<int> lost_ticks{
      this, "lost_ticks", takes::integer({.low = 0, .high = 1000}), from_preset,
      "The ticks that the game loses between the end of a cast or cooldown and the next cast."};
  Key<double> stamina_delay{this, "stamina_delay", takes::seconds(not_negative), from_preset,
                            "From a loss of stamina until it begins to return."};
  Key<double> player_hp_delay{this, "player_hp_delay", takes::seconds(not_negative), from_preset,
                              "From damage to a player until its HP begins to return."};
  Key<double> player_hp_rate{this, "player_hp_rate", takes::number(not_negative, "HP/s"),
                             from_preset, "How fast it returns."};
  Key<double> hit_stop_scale{this, "hit_stop_scale", takes::number({.low = 0.001, .high = 1}),
                             from_preset, "The speed of game time during a hit stop."};
  Key<double> knockback_time{this, "knockback_time", takes::seconds(not_negative), from_preset,
                             "How long a knockback takes."};
  Key<double> gravity{this, "gravity", takes::number(positive, "cm/s²"), from_preset,
                      "What pulls a lobbed projectile down."};
  Key<double> bag_cast_delay{this, "bag_cast_delay", takes::seconds(not_negative), from_preset,
                             "From a monster's draw until it may cast."};
  Key<double> bag_keep_away{this, "bag_keep_away", takes::centimetres(not_negative), from_preset,
                            "A shooter backs off to this distance meanwhile."};
  Key<double> press_interval{this, "press_interval", takes::seconds(not_negative), from_preset,
                             "Before a request that had no effect is made again."};
  Key<double> cooldown_step{this, "cooldown_step", takes::seconds({.low = 0.001, .high = 10}),
                            from_preset, "The step of the accident `cooldown_steps`."};
  Key<double> knockback_power{this, "knockback_power", takes::number({.low = 0, .high = 4}),
                              from_preset,
                              "A fighter's `knockback_multiplier` is raised to this power."};
  Key<bool> groggy_refills{this, "groggy_refills", takes::boolean(), from_preset,
                           "Stamina that a hit empties is full again at once."};
  Key<bool> zero_range_is_self{
      this, "zero_range_is_self", takes::boolean(), from_preset,
      "A cast range of 0 allows only a cast at oneself. Otherwise it sets no limit."};
  Key<bool> players_ignore_range{this, "players_ignore_range", takes::boolean(), from_preset,
                                 "Players, and fighters with no row, name themselves as the "
                                 "target, so that their casts pass any range."};
};

struct AccidentKeys : ObjectKeys {
  AccidentKeys() : ObjectKeys("accidents") {}
  Key<bool> chains_refused{this, "chains_refused", takes::boolean(), false,
                           "NextSkillID is always refused."};
  Key<bool> cooldown_steps{this, "cooldown_steps", takes::boolean(), false,
                           "A cooldown is counted down in 32-bit steps of `cooldown_step`, so that "
                           "with 0.1, 0.5 lasts 0.6."};
  Key<bool> no_weak_points{this, "no_weak_points", takes::boolean(), false,
                           "A weak point adds nothing."};
  Key<bool> endless_rays{this, "endless_rays", takes::boolean(), false,
                         "Rays go on after their cast."};
  Key<bool> endless_hit_stop{this, "endless_hit_stop", takes::boolean(), false,
                             "A hit stop of no duration never ends."};
  Key<bool> endless_casts{
      this, "endless_casts", takes::boolean(), false,
      "If the row's Montage is None, only a notify ends a cast whose timeline you gave."};
  Key<bool> failed_fire_jams{
      this, "failed_fire_jams", takes::boolean(), false,
      "If a skill that fires on activation cannot pay for it, the caster never casts again."};
  Key<bool> cancel_keeps_state{this, "cancel_keeps_state", takes::boolean(), false,
                               "After a cancel, only a notify lets a player act again."};
  Key<bool> bag_stalls{this, "bag_stalls", takes::boolean(), false,
                       "A skill with no cooldown never returns to the bag. An empty draw or a "
                       "cancel stops the monster for good."};
  Key<bool> narrow_victims{this, "narrow_victims", takes::boolean(), false,
                           "A class with `narrow_victims` hurts only those."};
  Key<bool> speed_after_dash{this, "speed_after_dash", takes::boolean(), false,
                             "A dash leaves the caster's speed at the class's `speed_after_dash`."};
};

struct RuleKeys : ObjectKeys {
  RuleKeys() : ObjectKeys("rules") {}
  Key<Setting> damage{this, "damage", takes::object(keys<DamageRuleKeys>()), from_preset,
                      "The numbers that a formula reads as facts of a hit."};
  Key<std::vector<Located<std::vector<Located<double>>>>> elements{
      this, "elements", takes::map_of(takes::map_of(takes::number(not_negative))), from_preset,
      "Factors by the defender's element, then the attack's. Other pairs have 1. This replaces the "
      "preset's whole table."};
  Key<std::vector<int>> player_skills{
      this, "player_skills", takes::list_of(takes::integer(positive)), from_preset,
      "The IDs of the skills that every player owns, if the table has them."};
  Key<double> bag_draw_delay{this, "bag_draw_delay", takes::seconds(not_negative), from_preset,
                             "From the end of a cast until a monster draws its next skill."};
  Key<Setting> fight{this, "fight", takes::object(keys<FightRuleKeys>()), from_preset,
                     "The timings of a fight."};
  Key<Setting> accidents{
      this, "accidents",
      takes::either({takes::boolean().form, takes::object(keys<AccidentKeys>()).form}), from_preset,
      "Switches, or `true` for all of them."};
};

DamageRules read_damage(const Setting& damage) {
  const auto& key = keys<DamageRuleKeys>();
  return {key.same_element.of(damage), key.weak_point.of(damage),
          key.least_after_defence.of(damage)};
}

FightRules read_fight_rules(const Setting& fight) {
  const auto& key = keys<FightRuleKeys>();
  return {.ties = key.ties.of(fight),
          .timers = key.timers.of(fight),
          .lost_ticks = key.lost_ticks.of(fight),
          .stamina_delay = key.stamina_delay.of(fight),
          .player_hp_delay = key.player_hp_delay.of(fight),
          .player_hp_rate = key.player_hp_rate.of(fight),
          .hit_stop_scale = key.hit_stop_scale.of(fight),
          .knockback_time = key.knockback_time.of(fight),
          .gravity = key.gravity.of(fight),
          .bag_cast_delay = key.bag_cast_delay.of(fight),
          .bag_keep_away = key.bag_keep_away.of(fight),
          .press_interval = key.press_interval.of(fight),
          .cooldown_step = key.cooldown_step.of(fight),
          .knockback_power = key.knockback_power.of(fight),
          .groggy_refills = key.groggy_refills.of(fight),
          .zero_range_is_self = key.zero_range_is_self.of(fight),
          .players_ignore_range = key.players_ignore_range.of(fight)};
}

Accidents read_accidents(const Setting& setting) {
  const auto& key = keys<AccidentKeys>();
  const bool all = setting.kind() == ValueKind::boolean;
  if (!all) key.check(setting);
  const auto on = [&](const Key<bool>& accident) {
    return all ? setting.boolean() : accident.of(setting);
  };
  return {.chains_refused = on(key.chains_refused),
          .cooldown_steps = on(key.cooldown_steps),
          .no_weak_points = on(key.no_weak_points),
          .endless_rays = on(key.endless_rays),
          .endless_hit_stop = on(key.endless_hit_stop),
          .endless_casts = on(key.endless_casts),
          .failed_fire_jams = on(key.failed_fire_jams),
          .cancel_keeps_state = on(key.cancel_keeps_state),
          .bag_stalls = on(key.bag_stalls),
          .narrow_victims = on(key.narrow_victims),
          .speed_after_dash = on(key.speed_after_dash)};
}

}  // namespace

const ObjectKeys& rule_keys() {
  return keys<RuleKeys>();
}

Rules read_rules(const Setting& profile, const std::optional<Setting>& own) {
  const auto& key = keys<RuleKeys>();
  Rules rules{.damage = read_damage(key.damage.of(profile)),
              .fight = read_fight_rules(key.fight.of(profile)),
              .accidents = read_accidents(key.accidents.of(profile)),
              .player_skills = key.player_skills.value_or(profile),
              .bag_draw_delay = key.bag_draw_delay.of(profile)};
  if (rules.accidents.no_weak_points) rules.damage.weak_point = 1;
  // A game's own element table replaces the preset's, since a blend would be neither game's.
  for (const auto& [attacks, defender] :
       key.elements.of(own && key.elements.in(*own) ? *own : profile)) {
    auto& factors = rules.damage.elements[lower(defender.key())];
    for (const auto& [factor, attack] : attacks) {
      factors[lower(attack.key())] = factor;
      rules.damage.elements.try_emplace(lower(attack.key()));
    }
  }
  return rules;
}

}  // namespace hitcheck
