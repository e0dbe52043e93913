#include "sight/read/read_route.h"

#include <fmt/core.h>

#include "geometry/point_text.h"
#include "geometry/trig.h"
#include "load/keys/takes.h"
#include "nav/find_spans.h"

namespace hitcheck::sight {
namespace {

constexpr auto repeat_names = std::to_array<Named<Repeat>>(
    {{"loop", Repeat::loop}, {"back", Repeat::back}, {"once", Repeat::once}});

/// The sign of the change of yaw, or 0 for both.
constexpr auto about_turn_names =
    std::to_array<Named<int>>({{"both", 0}, {"left", -1}, {"right", 1}});

struct StopKeys : ObjectKeys {
  StopKeys() : ObjectKeys("route_stop") {}
  Key<Setting> location{this, "location", location_type(), required, "Where it stops."};
  Key<double> wait{this, "wait", takes::seconds({.low = 0, .high = Motion::longest}), 0,
                   "How long it stays."};
  Key<double> yaw{this, "yaw", takes::degrees(), by_default("the way that it came"),
                  "Which way it faces meanwhile."};
};

struct RouteKeys : ObjectKeys {
  RouteKeys() : ObjectKeys("route") {}
  Key<std::vector<Setting>> points{
      this, "points",
      takes::list_of(takes::either({location_type().form, takes::object(keys<StopKeys>()).form}),
                     2),
      required,
      "It walks from each to the next, faces the way that it walks, and turns on the spot."};
  Key<bool> straight{
      this, "straight", takes::boolean(),
      by_default("`true` for a player; for an observer, unless the scenario has `paths`"),
      "It walks straight, whatever is in the way."};
  Key<double> speed{this, "speed", takes::number({.low = 0.01}, "cm/s"), 150, "How fast it walks."};
  Key<double> turn_rate{this, "turn_rate", takes::number({.low = 0.01}, "degrees/s"),
                        by_default("at once"), "How fast it turns."};
  Key<int> about_turn{this, "about_turn", takes::choice(about_turn_names, "way to turn"), 0,
                      "Which way it turns to face the other way. With `both`, an observer sees "
                      "what either would show."};
  Key<Repeat> repeat{this, "repeat", takes::choice(repeat_names, "way to repeat"),
                     by_default("`loop` for an observer, `once` for a player"),
                     "After the last point it goes on to the first, walks back, or stops."};
};

struct CameraSweepKeys : ObjectKeys {
  CameraSweepKeys() : ObjectKeys("camera_sweep") {}
  Key<double> angle{this, "angle", takes::degrees({.low = 0, .high = 360, .above_low = true}),
                    required, "The whole angle over which it turns."};
  Key<double> period{this, "period", takes::seconds(positive), required,
                     "Of one turn to and fro, with both waits."};
  Key<double> wait{this, "wait", takes::seconds(not_negative), 0, "How long it rests at each end."};
};

Stop read_stop(const Setting& setting, const Footing& footing) {
  if (setting.kind() != ValueKind::object) return {read_location(setting, footing)};
  const auto& key = keys<StopKeys>();
  key.check(setting);
  return {read_location(key.location.of(setting), footing), key.wait.of(setting),
          key.yaw.find(setting)};
}

std::vector<Stop> with_corners(std::span<const Stop> stops, bool returns, const Footing& footing) {
  std::vector<Stop> all;
  for (std::size_t i = 0; i < stops.size(); ++i) {
    all.push_back(stops[i]);
    if (i + 1 == stops.size() && !returns) break;
    for (const Vec3 corner : footing.ways->corners_between(
             stops[i].location, stops[(i + 1) % stops.size()].location, footing.height))
      all.push_back({corner});
  }
  return all;
}

/// Walks, turns on the spot and waits, one after another.
struct Walker {
  double speed;
  double turn_rate;
  std::vector<MotionKey> keys;
  double about_turn = 180;
  bool has_turned_about = false;

  void add(double seconds, Vec3 location, double yaw) {
    keys.push_back({keys.back().time + seconds, {location, yaw}});
  }

  void turn_to(double yaw) {
    const Travel now = keys.back().travel;
    double turn = normalize_axis(yaw - now.yaw);
    if (std::abs(turn) > 180 - 1e-6) {
      turn = about_turn;
      has_turned_about = true;
    }
    add(std::abs(turn) / turn_rate, now.offset, now.yaw + turn);
  }

  void walk_to(Vec3 location) {
    const Vec3 way = location - keys.back().travel.offset;
    if (way.xy() != Vec2()) turn_to(atan2_degrees(way.xy()));
    add(length(way) / speed, location, keys.back().travel.yaw);
  }

  void stay(const Stop& stop) {
    if (stop.yaw) turn_to(*stop.yaw);
    add(stop.wait, stop.location, keys.back().travel.yaw);
  }
};

}  // namespace

KeyType<Setting> location_type() {
  return takes::either({takes::pair("[x, y]", "cm").form, takes::vector().form,
                        takes::text("an actor's name").form});
}

Vec3 over_floor(Vec3 actor, const Footing& footing) {
  std::vector<double> floors =
      floors_at(footing.level.walked(), actor.xy(), {.headroom = 100, .radius = footing.radius});
  std::erase_if(floors, [&](double z) { return z > actor.z + default_step_height; });
  return eye_over(floors.empty() ? actor : at_height(actor.xy(), floors.back()), footing.height);
}

Vec3 read_location(const Setting& location, const Footing& footing) {
  const auto& [level, height, radius, ways] = footing;
  const World& world = level.walked();
  if (location.kind() == ValueKind::string)
    return over_floor(location.choice(level.markers, "actor").transform.origin, footing);
  if (location.items().size() != 2) return takes::vector().read(location);
  const Vec2 point = takes::pair("[x, y]").read(location);
  const std::vector<double> floors =
      floors_at(world, point, {.headroom = height > 0 ? height : 100, .radius = radius});
  if (!floors.empty()) return eye_over(at_height(point, floors.front()), height);
  const Aabb& bounds = world.bounds();
  location.fail(fmt::format("there is no floor to stand on at {}", point_text(point)),
                "Move it, or give it as [x, y, z]." +
                    (bounds.empty()
                         ? ""
                         : fmt::format(" The level reaches from {} to {}.",
                                       point_text(bounds.low.xy()), point_text(bounds.high.xy()))));
}

const ObjectKeys& route_keys() {
  return keys<RouteKeys>();
}

std::pair<Motion, Motion> read_route(const Setting& setting, const Footing& footing,
                                     Repeat repeat) {
  const auto& key = keys<RouteKeys>();
  const Repeat mode = key.repeat.value_or(setting, repeat);
  std::vector<Stop> stops;
  for (const Setting& point : key.points.of(setting)) stops.push_back(read_stop(point, footing));
  for (std::size_t i = stops.size() - 2; mode == Repeat::back && i > 0; --i)
    stops.push_back(stops[i]);

  if (footing.ways != nullptr && !key.straight.value_or(setting, false))
    stops = with_corners(stops, mode != Repeat::once, footing);

  const Stop& first = stops.front();
  const double first_yaw =
      first.yaw.value_or(atan2_degrees((stops[1].location - first.location).xy()));
  const int way = key.about_turn.of(setting);
  std::array<Motion, 2> routes;
  for (Motion& route : routes) {
    Walker walker{key.speed.of(setting),
                  key.turn_rate.value_or(setting, infinity),
                  {{0, {first.location, first_yaw}}},
                  way < 0 || &route == &routes.back() ? -180.0 : 180.0};
    for (const Stop& stop : stops) {
      walker.walk_to(stop.location);
      walker.stay(stop);
    }
    if (mode != Repeat::once) {
      walker.walk_to(first.location);
      walker.turn_to(first_yaw);
    }
    route = Motion(std::move(walker.keys));
    route.repeats = mode != Repeat::once;
    if (way != 0 || !walker.has_turned_about) break;
  }
  return {routes[0], routes[1]};
}

std::pair<Motion, Motion> walk_through(const Viewpoint& start, std::span<const Stop> approach,
                                       std::span<const Stop> lap, double speed, double turn_rate) {
  std::array<Motion, 2> routes;
  for (Motion& route : routes) {
    Walker walker{
        speed, turn_rate, {{0, {start.eye, start.yaw}}}, &route == routes.data() ? 180.0 : -180.0};
    const auto walk = [&](std::span<const Stop> stops) {
      for (const Stop& stop : stops) {
        walker.walk_to(stop.location);
        if (stop.wait > 0) walker.stay(stop);
      }
      const Vec2 on =
          lap.empty() ? Vec2() : (lap.front().location - walker.keys.back().travel.offset).xy();
      if (on != Vec2()) walker.turn_to(atan2_degrees(on));
      return walker.keys.back().time;
    };
    const double lap_starts = walk(approach);
    const bool goes_round = walk(lap) > lap_starts;
    route = Motion(std::move(walker.keys));
    route.repeats = goes_round;
    route.repeats_from = lap_starts;
    if (!walker.has_turned_about) break;
  }
  return {routes[0], routes[1]};
}

const ObjectKeys& camera_sweep_keys() {
  return keys<CameraSweepKeys>();
}

Motion read_camera_sweep(const Setting& setting) {
  const auto& key = keys<CameraSweepKeys>();
  const double half = key.angle.of(setting) / 2;
  const double wait = key.wait.of(setting);
  const double quarter = (key.period.of(setting) - 2 * wait) / 4;
  if (quarter <= 0)
    key.period.at(setting).fail("the two waits take up the whole period",
                                "Give a period above twice the wait.");
  Walker walker{1, 1, {{}}};
  for (const auto& [seconds, yaw] : {std::pair{quarter, half},
                                     {wait, half},
                                     {2 * quarter, -half},
                                     {wait, -half},
                                     {quarter, 0.0}})
    walker.add(seconds, {}, yaw);
  Motion sweep(std::move(walker.keys));
  sweep.repeats = true;
  return sweep;
}

}  // namespace hitcheck::sight
