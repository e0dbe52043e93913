// The motion of a weapon. Besides its pose at any time, a swing knows how fast it can move, which
// is what lets contact be found without sampling.
#pragma once

#include <memory>
#include <vector>

#include "geometry/extent.h"
#include "geometry/rotation.h"
#include "model/motion.h"

namespace hitcheck {

struct Pose {
  Vec3 start;
  Vec3 end;
  Rotator rotation;
};

/// Outside its own time a swing holds its first or last pose.
class Swing {
 public:
  virtual ~Swing() = default;
  [[nodiscard]] virtual Pose at(double time) const = 0;
  [[nodiscard]] virtual VelocityBound velocity_bound(double time) const = 0;
  [[nodiscard]] virtual Interval own_time() const = 0;
};

using SwingPtr = std::shared_ptr<const Swing>;

struct SwingKey {
  double time = 0;
  Pose pose;
};

/// Points and angles run evenly from each key to the next. Times must rise.
class KeyedSwing final : public Swing {
 public:
  explicit KeyedSwing(std::vector<SwingKey> keys) : keys_(std::move(keys)) {}
  [[nodiscard]] Pose at(double time) const override;
  [[nodiscard]] VelocityBound velocity_bound(double time) const override;
  [[nodiscard]] Interval own_time() const override {
    return {keys_.front().time, keys_.back().time};
  }

 private:
  std::vector<SwingKey> keys_;
};

/// A level blade that turns evenly about a pivot, with its local Z along the blade.
struct Arc {
  Vec3 pivot;
  double inner = 0;
  double outer = 0;
  double from_yaw = 0;
  double to_yaw = 0;
  double duration = 0;
};

SwingPtr arc_swing(const Arc& arc);

/// `swing`, played `rate` times as fast.
SwingPtr at_rate(SwingPtr swing, double rate);

/// `swing`, with its end moved `distance` along X.
SwingPtr reaching_ahead(SwingPtr swing, double distance);

/// `pose`, turned by the carrier's yaw and moved by its offset.
Pose carried(const Pose& pose, const Travel& carrier);

/// `swing`, made by someone who moves.
SwingPtr carried(SwingPtr swing, Motion carrier);

/// The straight blend of two poses: points along the chord, and each angle by `turn`.
Pose blend(const Pose& from, const Pose& to, Rotator turn, double fraction);

/// The velocity bound of that blend if it takes `duration`.
VelocityBound blend_bound(const Pose& from, const Pose& to, Rotator turn, double duration);

}  // namespace hitcheck
