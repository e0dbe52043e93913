// Actors that move and turn.
#pragma once

#include "scene/actor.h"
#include "scene/swing.h"

namespace hitcheck {

struct Motion {
  SwingPtr path;  ///< Its start point is an offset, and its yaw a turn. May be null.
  Rotator spin;   ///< Degrees a second.
  double last_key = 0;

  [[nodiscard]] bool moves() const { return path || radians_bound(spin) > 0; }
  [[nodiscard]] Vec3 offset_at(double time) const { return path ? path->at(time).start : Vec3(); }
  /// Of something that rests at `place`. It turns about its own origin.
  [[nodiscard]] Transform applied(const Transform& place, double time) const;
  [[nodiscard]] VelocityBound velocity_bound(double time) const;
};

/// The owner's optional `velocity` or `path`, and `spin`.
Motion read_full_motion(const Setting& owner);

struct Mover : Actor {
  Motion motion;
  [[nodiscard]] Body body_at(double time) const {
    return {body.shape, motion.applied(body.transform, time)};
  }
};

std::vector<Mover> read_movers(const Loader& loader, std::span<const Setting> items,
                               Setting::Keys more_keys = {});

/// What the scenario's `duration` and `fps` give. The duration defaults to `last_key`, and is
/// needed if there is none and something `moves`. `per_frame` counts toward a limit on the work.
std::vector<double> read_frames(const Setting& scenario, double last_key, bool moves,
                                std::size_t per_frame);

}  // namespace hitcheck
