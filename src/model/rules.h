// The formulas, numbers and switches in which one game's combat differs from another's.
#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "model/mechanics.h"

namespace hitcheck {

struct DamageRules {
  double same_element = 1;  ///< Factor for an attack of one of the attacker's own elements.
  double weak_point = 1;
  double least_after_defence = 0;
  /// By the defender's element, then the attack's, in lower case. Other pairs have the factor 1.
  std::map<std::string, std::map<std::string, double>> elements;

  [[nodiscard]] double element_factor(std::string_view attack, std::string_view defender) const;
  [[nodiscard]] bool knows_element(std::string_view element) const;
};

/// What happens when two fighters would kill each other in one tick.
enum class Ties { together, random, players_first };

/// How a time that is no whole number of ticks is kept.
enum class Timers { carried, rounded_up, rounded_down };

struct FightRules {
  Ties ties = Ties::together;
  Timers timers = Timers::carried;
  int lost_ticks = 0;        ///< After each cast or cooldown, before the next cast.
  double stamina_delay = 0;  ///< From a loss of stamina until it returns.
  double player_hp_delay = 0;
  double player_hp_rate = 0;
  double hit_stop_scale = 1;
  double knockback_time = 0;
  double gravity = 0;
  double bag_cast_delay = 0;        ///< From a monster's draw until it may cast.
  double bag_keep_away = 0;         ///< It backs off to this distance meanwhile.
  double press_interval = 0;        ///< Before a request that had no effect is made again.
  double cooldown_step = 0;         ///< For the accident `cooldown_steps`.
  double knockback_power = 1;       ///< The exponent of a fighter's knockback multiplier.
  bool groggy_refills = false;      ///< Stamina that a hit empties is full again at once.
  bool zero_range_is_self = false;  ///< And not a range without limit.
  bool players_ignore_range = false;
};

/// Each is off in the intended design. docs/profile.md describes them.
struct Accidents {
  bool chains_refused = false;
  bool cooldown_steps = false;
  bool no_weak_points = false;
  bool endless_rays = false;
  bool endless_hit_stop = false;
  bool endless_casts = false;
  bool failed_fire_jams = false;
  bool cancel_keeps_state = false;
  bool bag_stalls = false;
  bool narrow_victims = false;
  bool speed_after_dash = false;
};

struct Rules {
  Vocabulary names;
  Formula formula;
  DamageRules damage;
  FighterRules fighter;
  std::vector<DerivedAttribute> attributes;
  std::vector<ResourceRule> resources;  ///< By the vocabulary's index, like the effects.
  std::vector<EffectRule> effects;
  std::optional<Formula> bag_weight;
  FightRules fight;
  Accidents accidents;
  std::vector<int> player_skills;  ///< Every player owns these, if the skill table has them.
  double bag_draw_delay = 0;  ///< Seconds from the end of a cast until a monster draws the next.
};

}  // namespace hitcheck
