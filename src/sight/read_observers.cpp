#include "sight/read_observers.h"

#include <fmt/core.h>

#include "report/analysis.h"
#include "scene/placement.h"
#include "sight/floor.h"

namespace hitcheck::sight {
namespace {

Vec3 read_eye(const Setting& observer, double eye_height, const World& world) {
  const Setting location = observer.at("location");
  if (location.items().size() != 2) return read_vector(location);
  const std::vector<double> numbers = location.numbers(2, "[x, y]");
  const Vec2 point{numbers[0], numbers[1]};
  const std::vector<double> floors = floors_at(world, point, {.headroom = eye_height});
  if (!floors.empty()) return at_height(point, floors.front() + eye_height);
  const Aabb& bounds = world.bounds();
  location.fail(fmt::format("there is no floor to stand on at {}", point_text(point)),
                "Move the observer, or give its eye as [x, y, z]." +
                    (bounds.empty()
                         ? ""
                         : fmt::format(" The level reaches from {} to {}.",
                                       point_text(bounds.low.xy()), point_text(bounds.high.xy()))));
}

std::optional<FanSettings> read_fan(const Setting& setting, const Observer& observer) {
  constexpr Bounds casts{.low = 2, .high = 1e6};
  FanSettings fan;
  fan.edge_threshold = setting.number_or("edge_threshold", fan.edge_threshold, positive);
  fan.near_casts = setting.integer_or("near_casts", fan.near_casts, casts);
  if (!setting.find("far_casts")) return std::nullopt;
  fan.far_casts = setting.at("far_casts").integer(casts);
  if (observer.has_near_sector()) fan.near_casts = setting.at("near_casts").integer(casts);
  return fan;
}

}  // namespace

std::vector<Observer> read_observers(const Setting& scenario, const World& world) {
  const double eye_height = scenario.number_or("eye_height", 170, positive);
  std::vector<Observer> observers;
  UniqueNames names;
  for (const Setting& item : scenario.at("observers").items(1)) {
    item.allow({"name", "location", "eye_height", "yaw", "far_angle", "far_distance",
                "near_distance", "far_casts", "near_casts", "edge_threshold"});
    Observer observer{
        .name = names.read(item),
        .place = item.place(),
        .eye = read_eye(item, item.number_or("eye_height", eye_height, positive), world),
        .yaw = item.number_or("yaw", 0),
        .far_angle = item.at("far_angle").number({.low = 0, .high = 360, .above_low = true}),
        .far_distance = item.at("far_distance").number(positive),
        .near_distance = item.number_or("near_distance", 0, not_negative)};
    observer.fan = read_fan(item, observer);
    observers.push_back(std::move(observer));
  }
  return observers;
}

}  // namespace hitcheck::sight
