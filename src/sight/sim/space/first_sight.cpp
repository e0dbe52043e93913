// Time goes forward by leaps. A point outside the field cannot enter it sooner than its distance
// over its speed allows. A hidden one stays so until the line to it leaves the triangle, which is
// the first root of a few quadratics.
#include "sight/sim/space/first_sight.h"

#include <set>

#include "sight/sim/space/shadow.h"

namespace hitcheck::sight {
namespace {

constexpr double instant_time = 1e-9;
constexpr double least_leap = 0.01;  // Centimetres.

void add_key_times(const Motion& motion, double until, std::set<double>& times) {
  const double lap_time = motion.duration() - motion.repeats_from;
  if (motion.duration() == 0) return;
  for (int lap = 0;
       lap == 0 || (motion.repeats && lap_time > 0 && motion.repeats_from + lap * lap_time < until);
       ++lap) {
    for (const MotionKey& key : motion.keys()) {
      if (lap == 0 || key.time >= motion.repeats_from)
        times.insert(std::min(lap * lap_time + key.time, until));
    }
  }
}

/// The least time above 0 at which a quadratic that starts above 0 falls to it.
double first_root(double constant, double linear, double square) {
  const double discriminant = linear * linear - 4 * square * constant;
  const double divisor = discriminant < 0 ? 0 : std::sqrt(discriminant) - linear;
  return divisor > 0 ? 2 * constant / divisor : infinity;
}

/// A line whose two ends move evenly.
struct MovingLine {
  Vec3 eye;
  Vec3 eye_way;
  Vec3 target;
  Vec3 target_way;
};

double time_hidden(const Triangle& triangle, const MovingLine& line) {
  const Shadow shadow(line.eye, triangle);
  const Vec3 sight = line.target - line.eye;
  const Vec3 sight_way = line.target_way - line.eye_way;
  const double sign = dot(shadow.back, area_normal(triangle)) < 0 ? -1 : 1;
  double time = std::min(first_root(shadow.depth, -dot(shadow.back, line.eye_way), 0),
                         first_root(std::max(dot(shadow.back, sight) - shadow.depth, 0.0),
                                    dot(shadow.back, line.target_way), 0));
  for (std::size_t i = 0; i < 3; ++i) {
    const Vec3 side = shadow.sides[i];
    const Vec3 side_way = cross(triangle[(i + 1) % 3] - triangle[i], line.eye_way) * sign;
    time = std::min(
        time, first_root(std::max(dot(side, sight), 0.0) + 1e-6 * largest_component(side),
                         dot(side, sight_way) + dot(side_way, sight), dot(side_way, sight_way)));
  }
  return time;
}

/// A convex body that hides both ends of the target's way from both ends of the eye's hides all.
double time_hidden(const World::Round& round, const MovingLine& line, double least) {
  double time = 1;
  const auto is_hidden = [&] {
    const Vec3 eye = line.eye + line.eye_way * time;
    const Vec3 target = line.target + line.target_way * time;
    return hides(round, eye, target) && hides(round, line.eye, target) &&
           hides(round, eye, line.target);
  };
  while (time > least && !is_hidden()) time /= 2;
  return time;
}

}  // namespace

std::vector<Leg> legs_of(std::span<const Observer> observers, double until, const Motion* also) {
  std::vector<Leg> legs;
  for (std::size_t index = 0; index < observers.size(); ++index) {
    const Observer& observer = observers[index];
    const double period = observer.route.duration() + observer.sweep.duration();
    const bool repeats_alone =
        also == nullptr && !(observer.route.moves() && observer.sweep.moves());
    const double end = repeats_alone ? std::min(until, period) : until;
    std::set<double> times{0, end};
    for (const Motion* motion : {&observer.route, &observer.sweep, also}) {
      if (motion != nullptr) add_key_times(*motion, end, times);
    }
    for (auto next = std::next(times.begin()); next != times.end(); ++next) {
      const Interval time{*std::prev(next), *next};
      if (time.size() < 10 * instant_time) continue;
      for (const Way way : observer.ways_at(mix(time.low, time.high, 0.5))) {
        const Viewpoint from = observer.at(time.low + instant_time, way);
        const Viewpoint to = observer.at(time.high - instant_time, way);
        legs.push_back({index, time, from, to.eye - from.eye, to.yaw - from.yaw});
      }
    }
  }
  std::ranges::stable_sort(legs, {}, [](const Leg& leg) { return leg.time.low; });
  return legs;
}

std::vector<Leg> instant_turns_of(std::span<const Observer> observers, double until) {
  std::vector<Leg> turns;
  for (std::size_t index = 0; index < observers.size(); ++index) {
    for (const Motion* route : {&observers[index].route, &observers[index].other_way}) {
      const std::span<const MotionKey> keys = route->keys();
      for (std::size_t i = 1; i < keys.size() && keys[i].time <= until; ++i) {
        const double turn = keys[i].travel.yaw - keys[i - 1].travel.yaw;
        if (keys[i].time != keys[i - 1].time || turn == 0) continue;
        Viewpoint from = observers[index];
        from.eye = keys[i].travel.offset;
        from.yaw = keys[i - 1].travel.yaw + observers[index].sweep.at(keys[i].time).yaw;
        turns.push_back({index, {keys[i].time, keys[i].time}, from, {}, turn});
      }
    }
  }
  return turns;
}

std::optional<std::size_t> LegWatcher::occluder(Vec3 eye, Vec3 target) {
  const double end = 1 - 0.01 / length(target - eye);
  for (std::size_t i = 0; i < earlier_.size(); ++i) {
    const std::size_t part = earlier_[(i + chain_.size()) % earlier_.size()];
    const auto at = crossing({eye, target - eye}, world_.faces()[part].triangle);
    if (at && *at >= 0 && *at <= end) return part;
  }
  const std::optional<RayHit> hit = world_.between(eye, target);
  return hit ? std::optional(hit->part) : std::nullopt;
}

std::optional<double> LegWatcher::first_sight(Vec3 start, Vec3 way) {
  constexpr double far_outside = 50;
  constexpr std::size_t longest_chain = 24;
  const Vec3 offset = start - leg_.from.eye;
  const Vec3 closing = way - leg_.way;
  // No less than the speed of the point as the observer sees it.
  const double speed = length(closing) + to_radians(std::abs(leg_.turn)) *
                                             std::max(length(offset), length(offset + closing));
  const double least = least_leap / std::max({speed, length(way), length(leg_.way), 1e-9});
  if (!chain_.empty()) earlier_.swap(chain_);
  chain_.clear();
  for (double share = 0; share <= 1;) {
    const MovingLine line{leg_.from.eye + leg_.way * share, leg_.way, start + way * share, way};
    field_.move(line.eye, leg_.from.yaw + leg_.turn * share);
    const double margin = field_.margin(line.target);
    double leap = margin > 0 ? margin / speed : 0;
    const auto part = margin > far_outside ? std::nullopt : occluder(line.eye, line.target);
    if (!part && margin <= 0) return share;
    if (part && *part < world_.faces().size()) {
      leap = std::max(leap, time_hidden(world_.faces()[*part].triangle, line));
      if (chain_.size() < longest_chain) chain_.push_back(*part);
    } else if (part) {
      leap = std::max(leap, time_hidden(world_.round_of(*part), line, least));
    }
    share += leap + least;
  }
  return std::nullopt;
}

}  // namespace hitcheck::sight
