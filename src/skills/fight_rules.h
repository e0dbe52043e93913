// A game's timings in a fight, and the slips of the reference game that a team may share.
#pragma once

#include "core/setting.h"

namespace hitcheck {

struct FightRules {
  double stamina_delay = 0;  ///< From a loss of stamina until it returns.
  double player_hp_delay = 0;
  double player_hp_rate = 0;
  double hit_stop_scale = 1;
  double knockback_time = 0;
  double gravity = 0;
  double bag_cast_delay = 0;  ///< From a monster's draw until it may cast.
  double bag_keep_away = 0;   ///< It backs off to this distance meanwhile.
  double press_interval = 0;  ///< Before a request that had no effect is made again.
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

FightRules read_fight_rules(const Setting& setting);

/// An object of switches, or one switch for them all.
Accidents read_accidents(const Setting& setting);

}  // namespace hitcheck
