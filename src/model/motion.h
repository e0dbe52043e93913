// The one way in which a thing moves: a target, an attacker, a camera, a patrol, a shield, or a
// fighter that is knocked back.
#pragma once

#include <memory>
#include <span>
#include <vector>

#include "geometry/transform.h"
#include "model/velocity_bound.h"

namespace hitcheck {

/// How far something has moved, in the world's directions, and how far it has turned about Z.
struct Travel {
  Vec3 offset;
  double yaw = 0;
};

struct MotionKey {
  double time = 0;
  Travel travel;
};

/// Keys, between which it moves evenly and outside which it rests. Copies share the keys.
class Motion {
 public:
  /// Seconds. Within a day, a double still resolves any motion to well under 0.001 cm.
  static constexpr double longest = 86400;

  Motion() = default;
  /// The times must not fall. Two keys at one time make a jump.
  explicit Motion(std::vector<MotionKey> keys);
  /// Through its own place at time 0.
  static Motion at_velocity(Vec3 velocity);

  Travel start;          ///< Added to every key.
  Rotator spin;          ///< Degrees a second, about its own origin. Only `applied` shows it.
  bool repeats = false;  ///< It starts again from `repeats_from` at its last key.
  double repeats_from = 0;
  bool eases_out = false;  ///< It slows evenly to a stop at each key.

  [[nodiscard]] std::span<const MotionKey> keys() const {
    return keys_ ? std::span(*keys_) : std::span<const MotionKey>();
  }
  [[nodiscard]] bool moves() const { return keys_ || radians_bound(spin) > 0; }
  /// The time of its last key; 0 if it has none or never stops.
  [[nodiscard]] double duration() const { return keys_ && !endless_ ? keys_->back().time : 0; }
  [[nodiscard]] bool is_copy_of(const Motion& other) const { return keys_ == other.keys_; }

  [[nodiscard]] Travel at(double time) const;
  [[nodiscard]] Vec3 offset_at(double time) const { return keys_ ? at(time).offset : start.offset; }
  /// The way that it goes from one time to the other, without repeating.
  [[nodiscard]] Vec3 offset_between(double from, double to) const;
  /// Of something that rests at `place`. It turns about its own origin.
  [[nodiscard]] Transform applied(const Transform& place, double time) const;
  [[nodiscard]] VelocityBound velocity_bound(double time) const;

 private:
  [[nodiscard]] double own_time(double time) const;
  [[nodiscard]] double progress(const MotionKey& from, const MotionKey& to, double time) const;

  std::shared_ptr<const std::vector<MotionKey>> keys_;
  bool endless_ = false;
};

}  // namespace hitcheck
