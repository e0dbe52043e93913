#include "sight/read/read_observers.h"

#include <map>

#include <fmt/core.h>

#include "core/glob.h"
#include "core/wording.h"
#include "geometry/trig.h"
#include "sight/read/read_route.h"

namespace hitcheck::sight {
namespace {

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

/// A node stands where the feet are, and looks along its X axis.
void add_at_nodes(const Setting& pattern, const Level& level, const Observer& like,
                  double eye_height, std::vector<Observer>& observers) {
  std::vector<std::string> names;
  std::map<std::string, int> uses;
  for (const Marker& marker : level.markers) {
    names.push_back(marker.name);
    if (!matches_glob(pattern.text(), marker.name)) continue;
    Observer& observer = observers.emplace_back(like);
    const int use = ++uses[marker.name];
    observer.name = use == 1 ? marker.name : fmt::format("{}#{}", marker.name, use);
    observer.eye = eye_over(marker.transform.origin, eye_height);
    observer.yaw += atan2_degrees(marker.transform.axes.x.xy());
  }
  if (uses.empty())
    pattern.fail("no node of the level matches " + quote(pattern.text()),
                 suggest(pattern.text(), names));
}

}  // namespace

std::vector<Observer> read_observers(const Setting& scenario, const Level& level,
                                     double eye_height) {
  std::vector<Observer> observers;
  UniqueNames names;
  for (const Setting& item : scenario.items_of("observers")) {
    item.allow({"name", "location", "nodes", "route", "sweep", "eye_height", "yaw", "far_angle",
                "far_distance", "near_distance", "far_casts", "near_casts", "edge_threshold"});
    Observer observer{
        {.yaw = item.number_or("yaw", 0),
         .far_angle = item.at("far_angle").number({.low = 0, .high = 360, .above_low = true}),
         .far_distance = item.at("far_distance").number(positive),
         .near_distance = item.number_or("near_distance", 0, not_negative)}};
    observer.place = item.place();
    observer.fan = read_fan(item, observer);
    if (const auto sweep = item.find("sweep")) observer.sweep = read_camera_sweep(*sweep);
    const double height = item.number_or("eye_height", eye_height, not_negative);
    const Setting where = item.one_of({"location", "route", "nodes"});
    if (where.key() == "nodes") {
      add_at_nodes(where, level, observer, height, observers);
      continue;
    }
    observer.name = names.read(item);
    if (where.key() == "route") {
      observer.route = read_route(where, height, level.world, "loop");
      static_cast<Viewpoint&>(observer) = observer.at(0);
    } else {
      observer.eye = read_location(where, height, level.world);
    }
    observers.push_back(std::move(observer));
  }
  std::set<std::string> taken;
  for (const Observer& observer : observers) {
    if (!taken.insert(observer.name).second)
      throw InputError(rules::invalid_setting, observer.place,
                       "two observers are called " + quote(observer.name),
                       "Let each node match one pattern only.");
  }
  return observers;
}

}  // namespace hitcheck::sight
