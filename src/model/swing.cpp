#include "model/swing.h"

#include "geometry/trig.h"

namespace hitcheck {
namespace {

class ArcSwing final : public Swing {
 public:
  explicit ArcSwing(const Arc& arc) : arc_(arc) {}

  [[nodiscard]] Pose at(double time) const override {
    const double yaw = mix(arc_.from_yaw, arc_.to_yaw, std::clamp(time / arc_.duration, 0.0, 1.0));
    const Vec3 along = at_height(sincos_degrees(yaw), 0);
    return {arc_.pivot + along * arc_.inner, arc_.pivot + along * arc_.outer, {-90, yaw, 0}};
  }

  [[nodiscard]] VelocityBound velocity_bound(double time) const override {
    if (time < 0) return {.until = 0};
    if (time >= arc_.duration) return {};
    const double angular = to_radians(std::abs(arc_.to_yaw - arc_.from_yaw)) / arc_.duration;
    return {angular * std::max(std::abs(arc_.inner), std::abs(arc_.outer)), angular, arc_.duration};
  }

  [[nodiscard]] Interval own_time() const override { return {0, arc_.duration}; }

 private:
  Arc arc_;
};

class RetimedSwing final : public Swing {
 public:
  RetimedSwing(SwingPtr swing, double rate) : swing_(std::move(swing)), rate_(rate) {}

  [[nodiscard]] Pose at(double time) const override { return swing_->at(time * rate_); }

  [[nodiscard]] VelocityBound velocity_bound(double time) const override {
    const VelocityBound bound = swing_->velocity_bound(time * rate_);
    return {bound.linear * rate_, bound.angular * rate_, bound.until / rate_};
  }

  [[nodiscard]] Interval own_time() const override {
    return {swing_->own_time().low / rate_, swing_->own_time().high / rate_};
  }

 private:
  SwingPtr swing_;
  double rate_;
};

class ReachingSwing final : public Swing {
 public:
  ReachingSwing(SwingPtr swing, double distance) : swing_(std::move(swing)), distance_(distance) {}

  [[nodiscard]] Pose at(double time) const override {
    Pose pose = swing_->at(time);
    pose.end.x += distance_;
    return pose;
  }
  [[nodiscard]] VelocityBound velocity_bound(double time) const override {
    return swing_->velocity_bound(time);
  }
  [[nodiscard]] Interval own_time() const override { return swing_->own_time(); }

 private:
  SwingPtr swing_;
  double distance_;
};

class CarriedSwing final : public Swing {
 public:
  CarriedSwing(SwingPtr swing, Motion carrier)
      : swing_(std::move(swing)), carrier_(std::move(carrier)) {}

  [[nodiscard]] Pose at(double time) const override {
    return carried(swing_->at(time), carrier_.at(time));
  }

  [[nodiscard]] VelocityBound velocity_bound(double time) const override {
    const VelocityBound own = swing_->velocity_bound(time);
    const VelocityBound body = carrier_.velocity_bound(time);
    VelocityBound bound{own.linear + body.linear, own.angular + body.angular,
                        std::min(own.until, body.until)};
    if (body.angular == 0) return bound;
    // Turning moves the weapon as fast as it is far out, which is bounded only for a short while.
    constexpr double a_while = 0.02;
    const Pose pose = swing_->at(time);
    bound.linear += body.angular * (std::max(length(pose.start.xy()), length(pose.end.xy())) +
                                    own.linear * a_while);
    bound.until = std::min(bound.until, time + a_while);
    return bound;
  }

  [[nodiscard]] Interval own_time() const override { return swing_->own_time(); }

 private:
  SwingPtr swing_;
  Motion carrier_;
};

}  // namespace

Pose carried(const Pose& pose, const Travel& carrier) {
  const Rotator turn{0, carrier.yaw, 0};
  const Transform place{axes_of(turn), carrier.offset};
  return {place * pose.start, place * pose.end, pose.rotation + turn};
}

SwingPtr carried(SwingPtr swing, Motion carrier) {
  return std::make_shared<const CarriedSwing>(std::move(swing), std::move(carrier));
}

Pose KeyedSwing::at(double time) const {
  const auto next = std::ranges::upper_bound(keys_, time, {}, &SwingKey::time);
  if (next == keys_.begin()) return keys_.front().pose;
  const SwingKey& last = *std::prev(next);
  if (next == keys_.end()) return last.pose;
  return blend(last.pose, next->pose, next->pose.rotation - last.pose.rotation,
               (time - last.time) / (next->time - last.time));
}

VelocityBound KeyedSwing::velocity_bound(double time) const {
  const auto next = std::ranges::upper_bound(keys_, time, {}, &SwingKey::time);
  if (next == keys_.end()) return {};
  if (next == keys_.begin()) return {.until = next->time};
  const SwingKey& last = *std::prev(next);
  VelocityBound bound = blend_bound(last.pose, next->pose, next->pose.rotation - last.pose.rotation,
                                    next->time - last.time);
  bound.until = next->time;
  return bound;
}

SwingPtr arc_swing(const Arc& arc) {
  return std::make_shared<const ArcSwing>(arc);
}

SwingPtr at_rate(SwingPtr swing, double rate) {
  if (rate == 1) return swing;
  return std::make_shared<const RetimedSwing>(std::move(swing), rate);
}

SwingPtr reaching_ahead(SwingPtr swing, double distance) {
  if (distance == 0) return swing;
  return std::make_shared<const ReachingSwing>(std::move(swing), distance);
}

Pose blend(const Pose& from, const Pose& to, Rotator turn, double fraction) {
  return {mix(from.start, to.start, fraction), mix(from.end, to.end, fraction),
          from.rotation + turn * fraction};
}

VelocityBound blend_bound(const Pose& from, const Pose& to, Rotator turn, double duration) {
  return {std::max(length(to.start - from.start), length(to.end - from.end)) / duration,
          radians_bound(turn) / duration};
}

}  // namespace hitcheck
