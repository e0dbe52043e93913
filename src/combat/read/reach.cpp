#include "combat/read/reach.h"

#include "hit/hit_volume.h"

namespace hitcheck::combat {
namespace {

/// The farthest that the volume gets along the fighter's line of sight.
double forward_reach(const HitWindow& window) {
  constexpr int samples = 100;
  constexpr double aside = 30;
  double most = 0;
  for (int i = 0; i <= samples; ++i) {
    const Pose pose = window.swing->at(mix(window.time.low, window.time.high, 1.0 * i / samples));
    for (const Convex& piece : volume_at(window.hit_box, pose).pieces()) {
      const Vec3 tip = piece.support({1, 0, 0});
      if (std::abs(tip.y) <= aside) most = std::max(most, tip.x);
    }
  }
  return most;
}

}  // namespace

double radius_of(const HitWindow& window) {
  const HitBox& hit_box = window.hit_box;
  double most = 0;
  for (double time = window.time.low;;) {
    const Pose pose = window.swing->at(time);
    const VelocityBound bound = window.swing->velocity_bound(time);
    const double next =
        std::max(std::min({time + window.time.size() / 200, bound.until, window.time.high}),
                 std::nextafter(time, infinity));
    most = std::max(most, std::max(length(pose.start.xy()), length(pose.end.xy())) +
                              bound.linear * (next - time));
    if (time >= window.time.high) break;
    time = next;
  }
  const Convex at_rest = volume_at(hit_box, {}).solid;
  const Axes& axes = at_rest.transform.axes;
  const double point_radius =
      window.method.type == TraceMethod::Type::points ? window.method.amount : 0;
  return most + std::max(at_rest.radius, point_radius) +
         length(hit_box.detection == Detection::box ? axes * Vec3{1, 1, 1} : axes.z) + 1e-3;
}

double reach_of(const Ability& ability) {
  constexpr double margin = 0.75;
  const Shot& shot = ability.behaviour.shot;
  switch (ability.behaviour.delivery) {
    case Delivery::melee: {
      double least = infinity;
      for (const HitWindow& window : ability.windows)
        least = std::min(least, forward_reach(window) + shot.dash * window.time.size());
      return margin * least;
    }
    case Delivery::projectile:
      return margin * (shot.arc ? shot.range : std::min(shot.range, shot.speed * shot.lifetime));
    case Delivery::pellets:
      return shot.falloff_from > 0 ? std::min(shot.falloff_from, shot.range) : margin * shot.range;
    case Delivery::direct:
      return std::abs(ability.skill.cast_range);
    case Delivery::pulses:
      return margin * shot.radius;
    default:
      return margin * shot.range;
  }
}

}  // namespace hitcheck::combat
