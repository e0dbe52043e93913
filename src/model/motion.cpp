#include "model/motion.h"

#include <algorithm>
#include <cmath>

#include "geometry/trig.h"

namespace hitcheck {

Motion::Motion(std::vector<MotionKey> keys)
    : keys_(std::make_shared<const std::vector<MotionKey>>(std::move(keys))) {}

Motion Motion::at_velocity(Vec3 velocity) {
  Motion motion(
      {{-longest, {velocity * -longest}}, {0, {velocity * 0}}, {longest, {velocity * longest}}});
  motion.endless_ = true;
  return motion;
}

double Motion::own_time(double time) const {
  if (!repeats || duration() <= repeats_from || (repeats_from > 0 && time < repeats_from))
    return time;
  return repeats_from + std::fmod(time - repeats_from, duration() - repeats_from);
}

double Motion::progress(const MotionKey& from, const MotionKey& to, double time) const {
  if (time >= to.time) return 1;
  if (time <= from.time) return 0;
  const double share = (time - from.time) / (to.time - from.time);
  return eases_out ? 1 - (1 - share) * (1 - share) : share;
}

Travel Motion::at(double time) const {
  if (!keys_) return start;
  time = own_time(time);
  const auto next = std::ranges::upper_bound(*keys_, time, {}, &MotionKey::time);
  const MotionKey& last = next == keys_->begin() ? *next : *std::prev(next);
  Travel travel = last.travel;
  if (next != keys_->begin() && next != keys_->end()) {
    const double share = progress(last, *next, time);
    travel = {mix(travel.offset, next->travel.offset, share),
              mix(travel.yaw, next->travel.yaw, share)};
  }
  return {travel.offset + start.offset, travel.yaw + start.yaw};
}

Vec3 Motion::offset_between(double from, double to) const {
  Vec3 way;
  for (std::size_t i = 1; i < keys().size(); ++i) {
    const MotionKey& last = keys()[i - 1];
    const MotionKey& next = keys()[i];
    way = way + (next.travel.offset - last.travel.offset) *
                    (progress(last, next, to) - progress(last, next, from));
  }
  return way;
}

Transform Motion::applied(const Transform& place, double time) const {
  if (!moves() && start.yaw == 0) return {place.axes, place.origin + start.offset};
  const Travel travel = at(time);
  return {axes_of(spin * time + Rotator{0, travel.yaw, 0}) * place.axes,
          place.origin + travel.offset};
}

VelocityBound Motion::velocity_bound(double time) const {
  VelocityBound bound{.angular = radians_bound(spin)};
  const double own = own_time(time);
  const std::span<const MotionKey> all = keys();
  const auto next = std::ranges::upper_bound(all, own, {}, &MotionKey::time);
  if (next == all.end()) return bound;
  bound.until = next->time + (time - own);
  if (next == all.begin()) return bound;
  const MotionKey& last = *std::prev(next);
  // Easing out starts at twice the mean speed.
  const double seconds = (next->time - last.time) / (eases_out ? 2 : 1);
  bound.linear = length(next->travel.offset - last.travel.offset) / seconds;
  bound.angular += to_radians(std::abs(next->travel.yaw - last.travel.yaw)) / seconds;
  return bound;
}

}  // namespace hitcheck
