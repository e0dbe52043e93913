// At each time step the whole body is tested. Between the steps, a lattice of its points is.
#include "sight/sim/sightings.h"

#include "sight/sim/plane/visible_region.h"
#include "sight/sim/space/first_sight.h"
#include "sight/sim/space/seen_point.h"

namespace hitcheck::sight {
namespace {

/// A cylinder that is rounded at the feet, so that it does not reach through a slope. In the plane,
/// a disc that is level with the eye.
class PlayerBody {
 public:
  PlayerBody(const World& world, const Player& player) : world_(world), player_(player) {
    const double height = player.height.value_or(0);
    const double radius = player.radius;
    if (radius == 0) return;
    const double cap = std::min(radius, height / 2);
    profile_ = {{radius, height},
                {radius, cap},
                {0.866 * radius, cap / 2},
                {radius / 2, 0.134 * cap},
                {0, 0.1}};
    if (!player.height) profile_ = {{radius, 0}, {radius, -1}};
  }

  [[nodiscard]] bool is_seen(Viewpoint viewpoint, Vec3 feet) const {
    const Vec3 base = base_of(feet, viewpoint.plane());
    if (!player_.height && !stands_over(world_, base, feet.z)) return false;
    const Vec3 top = base + Vec3{0, 0, player_.height.value_or(0)};
    if (FieldOfView(viewpoint).margin(top) <= 0 && !world_.between(viewpoint.eye, top)) return true;
    if (profile_.empty()) return false;
    // The outline stands at the axis, and the body's front is a radius nearer.
    viewpoint.far_distance += player_.radius;
    if (viewpoint.near_distance > 0) viewpoint.near_distance += player_.radius;
    const Vec2 toward = (base - viewpoint.eye).xy();
    const Vec2 across = toward == Vec2() ? Vec2{1, 0} : normalized(perpendicular(toward));
    Facet outline;
    for (const Vec2 at : profile_) outline.push_back(base + at_height(across * at.x, at.y));
    for (std::size_t i = profile_.size(); i-- > 0;)
      outline.push_back(base + at_height(across * -profile_[i].x, profile_[i].y));
    Facet lid;
    for (const Vec2 corner : regular_polygon({}, player_.radius, 16))
      lid.push_back(base + at_height(corner, profile_.front().y));
    return seen_point(world_, FieldOfView(viewpoint), outline) ||
           (viewpoint.eye.z > top.z + 1 && seen_point(world_, FieldOfView(viewpoint), lid));
  }

  /// The time at which it is first seen in a leg.
  [[nodiscard]] double first_seen_in(const Leg& leg) const {
    const auto feet_at = [&](double share) {
      return player_.route.at(mix(leg.time.low, leg.time.high, share)).offset;
    };
    const Vec3 start = base_of(feet_at(1e-9), leg.from.plane());
    const Vec3 way = base_of(feet_at(1 - 1e-9), leg.from.plane() + leg.way.z) - start;
    if (length((start - leg.from.eye).xy()) >
        leg.from.range() + player_.radius + length(way) + length(leg.way) + 1)
      return infinity;
    LegWatcher watcher(world_, leg);
    double first = infinity;
    for (const Vec3 point : lattice()) {
      const auto share = watcher.first_sight(start + point, way);
      if (share && (player_.height || stands_over(world_, start + way * *share, feet_at(*share).z)))
        first = std::min(first, mix(leg.time.low, leg.time.high, *share));
    }
    return first;
  }

 private:
  [[nodiscard]] Vec3 base_of(Vec3 feet, double plane) const {
    return player_.height ? feet : at_height(feet.xy(), plane);
  }

  /// Rings round it, at most 10 cm apart. The first point is the top of its head.
  [[nodiscard]] std::vector<Vec3> lattice() const {
    std::vector<Vec3> points{{0, 0, player_.height.value_or(0)}};
    for (std::size_t i = 1; i < profile_.size(); ++i) {
      const int rings =
          std::clamp(static_cast<int>(std::ceil((profile_[i - 1].y - profile_[i].y) / 10)), 1, 50);
      for (int ring = i == 1 ? 0 : 1; ring <= rings; ++ring) {
        const Vec2 at = mix(profile_[i - 1], profile_[i], 1.0 * ring / rings);
        for (const Vec2 corner : regular_polygon({}, at.x, 12))
          points.push_back(at_height(corner, at.y));
      }
    }
    return points;
  }

  const World& world_;
  const Player& player_;
  std::vector<Vec2>
      profile_;  // Its radius and height at each ring, from the top. None for a point.
};

/// For each observer, one that comes more than a step before any that the steps have found.
void add_glimpses(const SightInput& input, const Player& player, const PlayerBody& body,
                  Interval during, std::vector<Sighting>& list) {
  const double end =
      player.route.repeats ? during.high : std::min(during.high, player.route.duration());
  std::vector<double> known(input.observers.size(), infinity);
  for (const Sighting& sighting : list)
    known[sighting.observer] =
        std::min(known[sighting.observer], sighting.time.low - input.time_step);
  std::vector<double> first = known;
  for (const Leg& leg : legs_of(input.observers, end, &player.route)) {
    double& own = first[leg.observer];
    if (leg.time.low < own && leg.time.low + 1e-9 >= during.low &&
        !blinding_body(input.level.world, leg.from))
      own = std::min(own, body.first_seen_in(leg));
  }
  for (std::size_t i = 0; i < first.size(); ++i) {
    if (first[i] < known[i])
      list.push_back({i, {first[i], first[i]}, player.route.at(first[i]).offset});
  }
  std::ranges::stable_sort(list, {}, [](const Sighting& sighting) { return sighting.time.low; });
}

}  // namespace

bool sees_body(const World& world, const Viewpoint& viewpoint, const Player& player, Vec3 feet) {
  return PlayerBody(world, player).is_seen(viewpoint, feet) && !blinding_body(world, viewpoint);
}

Sightings watch_player(const SightInput& input, const Player& player, Interval during) {
  const PlayerBody body(input.level.world, player);
  Sightings sightings;
  std::vector<std::optional<std::size_t>> running(input.observers.size());
  for (auto step = static_cast<int>(std::ceil(during.low / input.time_step));
       step * input.time_step < during.high - 1e-9; ++step) {
    const double time = step * input.time_step;
    if (!player.route.repeats && time > player.route.duration() + 1e-9) break;
    const Vec3 feet = player.route.at(time).offset;
    bool seen = false;
    for (std::size_t i = 0; i < running.size(); ++i) {
      const Observer& observer = input.observers[i];
      if (std::ranges::none_of(
              observer.ways_at(time),
              [&](Way way) { return body.is_seen(observer.at(time, way), feet); }) ||
          blinding_body(input.level.world, observer.at(time))) {
        running[i].reset();
        continue;
      }
      const std::size_t sighting = running[i].value_or(sightings.list.size());
      if (!running[i]) sightings.list.push_back({i, {time, time}, feet});
      running[i] = sighting;
      sightings.list[sighting].time.high = time + input.time_step;
      seen = true;
    }
    if (seen) sightings.seconds_seen += input.time_step;
  }
  add_glimpses(input, player, body, during, sightings.list);
  return sightings;
}

}  // namespace hitcheck::sight
