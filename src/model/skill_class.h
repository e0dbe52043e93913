// What a game's skill classes do, as a few general behaviours with parameters.
#pragma once

#include <optional>
#include <vector>

#include "geometry/vector.h"

namespace hitcheck {

/// How a skill's attacks reach a target.
enum class Delivery { none, melee, projectile, pellets, rays, pulses, sweep, heal, direct };

enum class Casters { any, players, monsters };
enum class FieldUse { ignored, optional, needed };
enum class Aim { target, facing };

/// The parameters of a delivery; docs/combat.md says which delivery reads which.
struct Shot {
  int count = 1;
  double range = 5000;
  double radius = 15;
  Aim aim = Aim::target;

  double speed = 1000;
  double lifetime = 10;
  double height = 0;   ///< Of the start, above the caster's origin.
  double ahead = 800;  ///< Where a cast with no target is meant to land.
  Interval yaw;        ///< Of the first and the last of a fan.
  /// For a lob: the launch direction's blend from straight up, at 0, to the target, at 1.
  std::optional<Interval> arc;
  bool homing = false;

  double cone = 0;  ///< Half angles.
  double cone_pitch = 0;
  double moving_spread = 0;  ///< The share by which the cone widens at full walking speed.
  double falloff_from = 0;
  double falloff_to = 1;  ///< The share of the roll that is left at `range`.

  double interval = 0.1;
  std::vector<double> times{0};
  double dash = 0;  ///< The speed at which firing sends the caster to its target.
};

struct SkillClass {
  Delivery delivery = Delivery::none;
  Casters casters = Casters::any;  ///< Any other crashes the game.
  FieldUse element_class = FieldUse::optional;
  bool needs_attack = false;
  bool fires_on_activate = false;
  bool fires_again = false;  ///< At every fire notify, not only the first.
  Shot shot;
  // These hold only with the accident of the same name.
  Casters narrow_victims = Casters::any;
  std::optional<double> speed_after_dash;
};

constexpr bool includes(Casters group, bool is_player) {
  return group == Casters::any || (group == Casters::players) == is_player;
}

}  // namespace hitcheck
