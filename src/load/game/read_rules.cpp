#include "load/game/read_rules.h"

namespace hitcheck {
namespace {

constexpr auto fight_numbers = std::to_array<Named<double FightRules::*>>({
    {"stamina_delay", &FightRules::stamina_delay},
    {"player_hp_delay", &FightRules::player_hp_delay},
    {"player_hp_rate", &FightRules::player_hp_rate},
    {"hit_stop_scale", &FightRules::hit_stop_scale},
    {"knockback_time", &FightRules::knockback_time},
    {"gravity", &FightRules::gravity},
    {"bag_cast_delay", &FightRules::bag_cast_delay},
    {"bag_keep_away", &FightRules::bag_keep_away},
    {"press_interval", &FightRules::press_interval},
});

constexpr auto accident_switches = std::to_array<Named<bool Accidents::*>>({
    {"chains_refused", &Accidents::chains_refused},
    {"cooldown_steps", &Accidents::cooldown_steps},
    {"no_weak_points", &Accidents::no_weak_points},
    {"endless_rays", &Accidents::endless_rays},
    {"endless_hit_stop", &Accidents::endless_hit_stop},
    {"endless_casts", &Accidents::endless_casts},
    {"failed_fire_jams", &Accidents::failed_fire_jams},
    {"cancel_keeps_state", &Accidents::cancel_keeps_state},
    {"bag_stalls", &Accidents::bag_stalls},
    {"narrow_victims", &Accidents::narrow_victims},
    {"speed_after_dash", &Accidents::speed_after_dash},
});

}  // namespace

FightRules read_fight_rules(const Setting& setting) {
  setting.allow(names_of(fight_numbers));
  FightRules rules;
  for (const auto& [name, member] : fight_numbers)
    rules.*member = setting.at(name).number(not_negative);
  // At 0 game time would stand still, and without gravity no lob would land.
  rules.hit_stop_scale = setting.at("hit_stop_scale").number({.low = 0.001, .high = 1});
  rules.gravity = setting.at("gravity").number(positive);
  return rules;
}

Accidents read_accidents(const Setting& setting) {
  const bool all = setting.kind() == ValueKind::boolean;
  if (!all) setting.allow(names_of(accident_switches));
  Accidents accidents;
  for (const auto& [name, member] : accident_switches)
    accidents.*member = all ? setting.boolean() : setting.boolean_or(name, false);
  return accidents;
}

}  // namespace hitcheck
