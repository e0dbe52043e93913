#include "scene/clip_swing.h"

namespace hitcheck {
namespace {

/// A socket and the nodes above it.
class Chain {
 public:
  Chain(const Model& model, const Clip& clip, const Socket& socket, const Placement& mesh)
      : socket_(socket) {
    for (auto node = socket.node; node; node = model.nodes[*node].parent) {
      const auto keyed = clip.motions.find(*node);
      links_.push_back(keyed == clip.motions.end() ? model.nodes[*node].rest : keyed->second);
    }
    links_.push_back({Track<Vec3>::constant(mesh.location),
                      Track<Quat>::constant(quat_of(axes_of(mesh.rotation))),
                      Track<Vec3>::constant(mesh.scale)});
  }

  [[nodiscard]] bool shares_node(const Chain& other) const {
    return socket_.node == other.socket_.node;
  }

  /// The node's place and unit axes. Scales move the place, and only mirror the axes.
  [[nodiscard]] Transform frame_at(double time) const {
    Transform frame;
    for (const NodeMotion& link : links_) {
      const Axes turn = axes_of(link.rotation.at(time));
      const Vec3 scale = link.scale.at(time);
      const Vec3 signs{std::copysign(1.0, scale.x), std::copysign(1.0, scale.y),
                       std::copysign(1.0, scale.z)};
      frame = {turn.scaled(signs) * frame.axes,
               turn.scaled(scale) * frame.origin + link.translation.at(time)};
    }
    return frame;
  }

  [[nodiscard]] Vec3 point_in(const Transform& frame) const { return frame * socket_.offset; }

  [[nodiscard]] Rotator rotation_in(const Transform& frame) const {
    // Hit shapes are symmetric, so a mirrored frame may be turned back into a rotation.
    const Axes axes = frame.axes * axes_of(socket_.rotation);
    return rotator_of(axes.scaled({axes.determinant() < 0 ? -1.0 : 1.0, 1, 1}));
  }

  /// Each node scales the motion below it, and adds its own turning of the reach below it.
  [[nodiscard]] Pace pace_from(double time) const {
    Pace pace;
    double reach = 0;
    for (const NodeMotion& link : links_) {
      const TrackBounds scale = link.scale.bounds_from(time);
      const TrackBounds move = link.translation.bounds_from(time);
      const double turning = link.rotation.bounds_from(time).rate;
      pace.linear =
          pace.linear * scale.size + reach * (scale.rate + scale.size * turning) + move.rate;
      pace.angular += turning;
      reach = reach * scale.size + move.size;
    }
    pace.linear += pace.angular * length(socket_.offset);
    return pace;
  }

  void add_key_times(std::vector<double>& times) const {
    for (const NodeMotion& link : links_) {
      for (const auto* keys : {&link.translation.times, &link.rotation.times, &link.scale.times}) {
        times.insert(times.end(), keys->begin(), keys->end());
      }
    }
  }

 private:
  Socket socket_;
  std::vector<NodeMotion> links_;  // From the socket's node up to the mesh.
};

class ClipSwing final : public Swing {
 public:
  ClipSwing(Chain start, Chain end, double duration)
      : start_(std::move(start)), end_(std::move(end)), duration_(duration) {
    std::vector<double> times{-infinity, infinity};
    start_.add_key_times(times);
    end_.add_key_times(times);
    std::ranges::sort(times);
    times.erase(std::unique(times.begin(), times.end()), times.end());
    for (std::size_t i = 1; i < times.size(); ++i) {
      Pace pace = start_.pace_from(times[i - 1]);
      pace.linear = std::max(pace.linear, end_.pace_from(times[i - 1]).linear);
      pace.until = times[i];
      paces_.push_back(pace);
    }
  }

  [[nodiscard]] Pose at(double time) const override {
    const Transform frame = start_.frame_at(time);
    return {start_.point_in(frame),
            end_.point_in(end_.shares_node(start_) ? frame : end_.frame_at(time)),
            start_.rotation_in(frame)};
  }

  [[nodiscard]] Pace pace_from(double time) const override {
    return *std::ranges::upper_bound(paces_, time, {}, &Pace::until);
  }

  [[nodiscard]] Interval own_time() const override { return {0, duration_}; }

 private:
  Chain start_;
  Chain end_;
  double duration_;
  std::vector<Pace> paces_;
};

}  // namespace

SwingPtr clip_swing(const Model& model, const Clip& clip, const Socket& start, const Socket& end,
                    const Placement& mesh) {
  return std::make_shared<const ClipSwing>(Chain(model, clip, start, mesh),
                                           Chain(model, clip, end, mesh), clip.duration);
}

}  // namespace hitcheck
