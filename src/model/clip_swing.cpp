#include "model/clip_swing.h"

#include "geometry/trig.h"
#include "model/bone_chain.h"

namespace hitcheck {
namespace {

class ClipSwing final : public Swing {
 public:
  ClipSwing(const Skeleton& skeleton, const Clip& clip, const Socket& start, const Socket& end,
            const Placement& mesh)
      : start_(start),
        end_(end),
        socket_axes_(axes_of(start.rotation)),
        duration_(clip.duration),
        motions_{motions_above(skeleton, clip, start, mesh),
                 start.node == end.node ? std::vector<NodeMotion>()
                                        : motions_above(skeleton, clip, end, mesh)} {
    for (const std::vector<NodeMotion>& chain : motions_) {
      for (const NodeMotion& link : chain) {
        for (const auto* times : {&link.translation.times, &link.rotation.times, &link.scale.times})
          keys_.insert(keys_.end(), times->begin(), times->end());
      }
    }
    std::ranges::sort(keys_);
    keys_.erase(std::unique(keys_.begin(), keys_.end()), keys_.end());
    // A track may jump at its first key, so the time before that has a stretch too.
    keys_.insert(keys_.begin(), keys_.front() - 1);
    for (std::size_t i = 0; i < keys_.size(); ++i)
      add_stretch({keys_[i], keys_[std::min(i + 1, keys_.size() - 1)]});
    bounds_.back().until = infinity;
  }

  [[nodiscard]] Pose at(double time) const override {
    time = std::clamp(time, keys_.front(), keys_.back());
    return pose_in(
        stretches_[static_cast<std::size_t>(std::ranges::upper_bound(keys_, time) - keys_.begin()) -
                   1],
        time);
  }

  [[nodiscard]] VelocityBound velocity_bound(double time) const override {
    return *std::ranges::upper_bound(bounds_, time, {}, &VelocityBound::until);
  }

  [[nodiscard]] Interval own_time() const override { return {0, duration_}; }

 private:
  using Stretch = std::array<BoneChain, 2>;

  [[nodiscard]] Pose pose_in(const Stretch& stretch, double time) const {
    const Transform frame = stretch[0].frame_at(time);
    // Hit shapes are symmetric, so a mirrored frame may be turned back into a rotation.
    const Axes axes = frame.axes * socket_axes_;
    return {frame * start_.offset,
            (motions_[1].empty() ? frame : stretch[1].frame_at(time)) * end_.offset,
            rotator_of(axes.scaled({axes.determinant() < 0 ? -1.0 : 1.0, 1, 1}))};
  }

  /// Bounds summed over the bones are several times the real speed. Over a short time, the mean
  /// speed plus what the acceleration can add is much nearer.
  void add_stretch(Interval time) {
    constexpr double short_time = 0.001;
    const Stretch& stretch = stretches_.emplace_back(
        Stretch{BoneChain(motions_[0], time), BoneChain(motions_[1], time)});
    const BoneChain::Limits first = stretch[0].limits(start_.offset);
    const BoneChain::Limits second = stretch[motions_[1].empty() ? 0 : 1].limits(end_.offset);
    const double acceleration = std::max(first.acceleration, second.acceleration);
    const VelocityBound loose{std::max(first.speed, second.speed), first.turning, time.high};
    if (acceleration == infinity || acceleration == 0 || time.size() < 1e-6)
      return bounds_.push_back(loose);

    const int parts = static_cast<int>(std::min(std::ceil(time.size() / short_time), 32.0));
    const double span = time.size() / parts;
    Pose from = pose_in(stretch, time.low);
    for (int part = 1; part <= parts; ++part) {
      const double until = part == parts ? time.high : time.low + part * span;
      const Pose to = pose_in(stretch, until);
      const double turned =
          to_radians(angle_between(quat_of(axes_of(from.rotation)), quat_of(axes_of(to.rotation))));
      bounds_.push_back(
          {std::min(loose.linear, blend_bound(from, to, {}, span).linear + acceleration * span / 2),
           std::min(loose.angular,
                    turned / span + (loose.angular * loose.angular + first.spin_up) * span / 2),
           until});
      from = to;
    }
  }

  Socket start_;
  Socket end_;
  Axes socket_axes_;
  double duration_;
  std::array<std::vector<NodeMotion>, 2> motions_;  // The second is empty if both share a node.
  std::vector<double> keys_;
  std::vector<Stretch> stretches_;  // From each key.
  std::vector<VelocityBound> bounds_;
};

}  // namespace

SwingPtr clip_swing(const Skeleton& skeleton, const Clip& clip, const Socket& start,
                    const Socket& end, const Placement& mesh) {
  return std::make_shared<const ClipSwing>(skeleton, clip, start, end, mesh);
}

}  // namespace hitcheck
