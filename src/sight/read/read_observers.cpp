#include "sight/read/read_observers.h"

#include <map>

#include <fmt/core.h>

#include "core/glob.h"
#include "core/wording.h"
#include "geometry/trig.h"
#include "load/keys/takes.h"
#include "sight/read/numbered_names.h"
#include "sight/read/read_route.h"

namespace hitcheck::sight {
namespace {

constexpr Bounds cast_counts{.low = 2, .high = 1e6};

constexpr auto cone_names =
    std::to_array<Named<Cone>>({{"round", Cone::round}, {"upright", Cone::upright}});

struct ObserverKeys : ObjectKeys {
  ObserverKeys() : ObjectKeys("observer") { exactly_one = {&location, &route, &nodes}; }
  Key<std::string> name{this, "name", takes::text(), omissible,
                        "Results are listed by it. It is needed unless there are `nodes`."};
  Key<Setting> location{
      this, "location", location_type(), omissible,
      "The eye. `[x, y]` puts it `eye_height` above the lowest floor there that has room."};
  Key<Setting> route{this, "route", takes::object(route_keys()), omissible,
                     "A patrol, whose points are like a `location`."};
  Key<std::string> nodes{this, "nodes", takes::text("pattern"), omissible,
                         "Puts an observer `eye_height` above each node of the level whose name "
                         "matches. Its `yaw` is added to that of the node's X axis."};
  Key<Setting> sweep{this, "sweep", takes::object(camera_sweep_keys()), omissible,
                     "It turns to and fro, as a camera does."};
  Key<double> eye_height{this, "eye_height", takes::centimetres(not_negative),
                         by_default("the scenario's"), "Above the floor."};
  Key<double> yaw{this, "yaw", takes::degrees(), 0, "Which way it looks."};
  Key<double> pitch{this, "pitch", takes::degrees({.low = -90, .high = 90}), 0,
                    "How far up it looks. It counts in 3D."};
  Key<Cone> cone{this, "cone", cone_type(), by_default("the scenario's, or `round` with a pitch"),
                 "The shape of what it sees in 3D."};
  Key<double> vertical_angle{this, "vertical_angle",
                             takes::degrees({.low = 0, .high = 180, .above_low = true}), omissible,
                             "The whole angle from the bottom of its view to the top, in 3D. "
                             "`far_angle` is then measured only from side to side."};
  Key<double> far_angle{this, "far_angle",
                        takes::degrees({.low = 0, .high = 360, .above_low = true}), required,
                        "The cone's whole angle."};
  Key<double> far_distance{this, "far_distance", takes::centimetres(positive), required,
                           "How far it sees within the cone."};
  Key<double> near_distance{this, "near_distance", takes::centimetres(not_negative), 0,
                            "How far it sees in every other direction."};
  Key<int> far_casts{
      this, "far_casts", takes::integer(cast_counts), omissible,
      "The rays of the game's fan in the cone, both ends included. Without it there is no fan."};
  Key<int> near_casts{this, "near_casts", takes::integer(cast_counts), omissible,
                      "The rays in the other directions. A fan with a `near_distance` needs it."};
  Key<double> edge_threshold{this, "edge_threshold", takes::degrees(positive),
                             FanSettings().edge_threshold,
                             "The angle at which the fan stops halving the gap between two rays."};
};

std::optional<FanSettings> read_fan(const Setting& setting, const Observer& observer) {
  const auto& key = keys<ObserverKeys>();
  FanSettings fan{.edge_threshold = key.edge_threshold.of(setting)};
  fan.near_casts = key.near_casts.value_or(setting, fan.near_casts);
  if (!key.far_casts.in(setting)) return std::nullopt;
  fan.far_casts = key.far_casts.of(setting);
  if (observer.has_near_sector()) fan.near_casts = key.near_casts.of(setting);
  return fan;
}

/// In the eye's plane, a view has no height.
void read_gaze(const Setting& item, const SightInput& input, Cone usual, Viewpoint& viewpoint) {
  const auto& key = keys<ObserverKeys>();
  viewpoint.pitch = key.pitch.of(item);
  viewpoint.cone = key.cone.value_or(item, viewpoint.pitch == 0 ? usual : Cone::round);
  viewpoint.vertical_angle = key.vertical_angle.find(item);
  if (viewpoint.pitch != 0 && viewpoint.cone == Cone::upright)
    key.pitch.at(item).fail("an upright cone has no pitch", R"(Make the "cone" round.)");
  for (const KeyInfo* part : KeyList{&key.pitch, &key.vertical_angle}) {
    if (!input.target_height && part->in(item))
      part->at(item).fail("sight in the eye's plane has no " + std::string(part->name),
                          R"(Set the scenario's "sight" to "3d".)");
  }
}

/// A node stands where the feet are, and a map's actor may be over them. It looks along its X axis.
void add_at_nodes(const Setting& pattern, const Level& level, const Observer& like,
                  double eye_height, std::vector<Observer>& observers) {
  std::vector<std::string> names;
  NumberedNames taken;
  for (const Marker& marker : level.markers) {
    names.push_back(marker.name);
    if (!matches_glob(pattern.text(), marker.name)) continue;
    Observer& observer = observers.emplace_back(like);
    observer.name = taken.take(marker.name);
    observer.eye = level.map ? over_floor(marker.transform.origin, {level, eye_height})
                             : eye_over(marker.transform.origin, eye_height);
    observer.yaw += atan2_degrees(marker.transform.axes.x.xy());
  }
  if (taken.empty())
    pattern.fail("no node of the level matches " + quote(pattern.text()),
                 suggest(pattern.text(), names));
}

}  // namespace

const ObjectKeys& observer_keys() {
  return keys<ObserverKeys>();
}

KeyType<Cone> cone_type() {
  return takes::choice(cone_names, "cone");
}

std::vector<Observer> read_observers(std::span<const Setting> items, const SightInput& input,
                                     Cone cone, Wayfinder* ways) {
  std::vector<Observer> observers;
  UniqueNames names;
  const auto& key = keys<ObserverKeys>();
  for (const Setting& item : items) {
    Observer observer{{.yaw = key.yaw.of(item),
                       .far_angle = key.far_angle.of(item),
                       .far_distance = key.far_distance.of(item),
                       .near_distance = key.near_distance.of(item)}};
    read_gaze(item, input, cone, observer);
    observer.place = item.place();
    observer.fan = read_fan(item, observer);
    if (const auto sweep = key.sweep.find(item)) observer.sweep = read_camera_sweep(*sweep);
    const double height = key.eye_height.value_or(item, input.eye_height);
    const Footing footing{input.level, height, input.agent.radius, ways};
    const KeyInfo& where = one_of(item, key.exactly_one);
    if (&where == &key.nodes) {
      add_at_nodes(key.nodes.at(item), input.level, observer, height, observers);
      continue;
    }
    observer.name = names.read(key.name.at(item));
    if (&where == &key.route) {
      std::tie(observer.route, observer.other_way) =
          read_route(key.route.of(item), footing, Repeat::loop);
      static_cast<Viewpoint&>(observer) = observer.at(0);
    } else {
      observer.eye = read_location(key.location.of(item), footing);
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
