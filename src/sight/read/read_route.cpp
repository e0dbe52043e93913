#include "sight/read/read_route.h"

#include <fmt/core.h>

#include "geometry/point_text.h"
#include "geometry/trig.h"
#include "load/scene/read_placement.h"
#include "nav/floor.h"

namespace hitcheck::sight {
namespace {

enum class Repeat { loop, back, once };
constexpr auto repeat_names = std::to_array<Named<Repeat>>(
    {{"loop", Repeat::loop}, {"back", Repeat::back}, {"once", Repeat::once}});

struct Stop {
  Vec3 location;
  double wait = 0;
  std::optional<double> yaw;
};

Stop read_stop(const Setting& setting, double height, const World& world) {
  if (setting.kind() != ValueKind::object) return {read_location(setting, height, world)};
  setting.allow({"location", "wait", "yaw"});
  const auto yaw = setting.find("yaw");
  return {read_location(setting.at("location"), height, world),
          setting.number_or("wait", 0, {.low = 0, .high = 86400}),
          yaw ? std::optional(yaw->number()) : std::nullopt};
}

/// Walks, turns on the spot and waits, one after another.
struct Walker {
  double speed;
  double turn_rate;
  std::vector<MotionKey> keys;

  void add(double seconds, Vec3 location, double yaw) {
    keys.push_back({keys.back().time + seconds, {location, yaw}});
  }

  void turn_to(double yaw) {
    const Travel now = keys.back().travel;
    const double turn = normalize_axis(yaw - now.yaw);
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

Vec3 read_location(const Setting& location, double height, const World& world) {
  if (location.items().size() != 2) return read_vector(location);
  const std::vector<double> numbers = location.numbers(2, "[x, y]");
  const Vec2 point{numbers[0], numbers[1]};
  const std::vector<double> floors =
      floors_at(world, point, {.headroom = height > 0 ? height : 100});
  if (!floors.empty()) return eye_over(at_height(point, floors.front()), height);
  const Aabb& bounds = world.bounds();
  location.fail(fmt::format("there is no floor to stand on at {}", point_text(point)),
                "Move it, or give it as [x, y, z]." +
                    (bounds.empty()
                         ? ""
                         : fmt::format(" The level reaches from {} to {}.",
                                       point_text(bounds.low.xy()), point_text(bounds.high.xy()))));
}

Motion read_route(const Setting& setting, double height, const World& world,
                  std::string_view repeat) {
  setting.allow({"points", "speed", "turn_rate", "repeat"});
  const auto chosen = setting.find("repeat");
  const Repeat mode = chosen ? chosen->choice(repeat_names, "way to repeat").value
                             : std::ranges::find(repeat_names, repeat, &Named<Repeat>::name)->value;
  std::vector<Stop> stops;
  for (const Setting& point : setting.at("points").items(2))
    stops.push_back(read_stop(point, height, world));
  for (std::size_t i = stops.size() - 2; mode == Repeat::back && i > 0; --i)
    stops.push_back(stops[i]);

  const Stop& first = stops.front();
  const double first_yaw =
      first.yaw.value_or(atan2_degrees((stops[1].location - first.location).xy()));
  Walker walker{setting.number_or("speed", 150, {.low = 0.01}),
                setting.number_or("turn_rate", infinity, {.low = 0.01}),
                {{0, {first.location, first_yaw}}}};

  for (const Stop& stop : stops) {
    walker.walk_to(stop.location);
    walker.stay(stop);
  }
  if (mode != Repeat::once) {
    walker.walk_to(first.location);
    walker.turn_to(first_yaw);
  }
  Motion route(std::move(walker.keys));
  route.repeats = mode != Repeat::once;
  return route;
}

Motion read_camera_sweep(const Setting& setting) {
  setting.allow({"angle", "period", "wait"});
  const double half = setting.at("angle").number({.low = 0, .high = 360, .above_low = true}) / 2;
  const double wait = setting.number_or("wait", 0, not_negative);
  const double quarter =
      (setting.at("period").number({.low = 2 * wait, .above_low = true}) - 2 * wait) / 4;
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
