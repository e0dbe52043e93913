#include "sight/read/map_guards.h"

#include <fmt/core.h>

#include "core/glob.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/point_text.h"
#include "nav/paths.h"
#include "sight/read/numbered_names.h"
#include "sight/read/read_route.h"

namespace hitcheck::sight {
namespace {

constexpr Rule patrol_assumed{"patrol-assumed", Severity::note};
constexpr Rule patrol_not_walkable{"patrol-not-walkable", Severity::warning};
constexpr Rule pawn_without_sight{"pawn-without-sight", Severity::warning};

struct GuardKeys : ObjectKeys {
  GuardKeys() : ObjectKeys("guard") {}
  static constexpr const char* own = "the map's";
  Key<double> far_angle{this, "far_angle",
                        takes::degrees({.low = 0, .high = 360, .above_low = true}), by_default(own),
                        "The cone's whole angle."};
  Key<double> far_distance{this, "far_distance", takes::centimetres(positive), by_default(own),
                           "How far it sees."};
  Key<Setting> location{this, "location", location_type(), by_default(own),
                        "Where its eye starts."};
  Key<double> yaw{this, "yaw", takes::degrees(), by_default(own), "Which way it looks at first."};
  Key<double> speed{this, "speed", takes::number(not_negative, "cm/s"), by_default(own),
                    "Along its patrol. With 0 it stands still."};
  Key<double> turn_rate{this, "turn_rate", takes::number({.low = 0.01}, "degrees/s"),
                        by_default(own), "How fast it turns."};
  Key<double> wait{this, "wait", takes::seconds({.low = 0, .high = 3600}), 0,
                   "How long it stays at each waypoint."};
  Key<std::vector<Setting>> patrol{this, "patrol", takes::list_of(location_type()), by_default(own),
                                   "Its waypoints, between which it finds its way."};
  Key<Setting> route{this, "route", takes::object(route_keys()), omissible,
                     "Stops with waits and headings of their own, in place of a patrol."};
};

struct ChangedGuard : Guard {
  std::optional<Setting> route;
  double wait = 0;
};

void change_guard(const Setting& change, const SightInput& input, ChangedGuard& guard) {
  const auto& key = keys<GuardKeys>();
  guard.half_angle = key.far_angle.value_or(change, 2 * guard.half_angle) / 2;
  guard.range = key.far_distance.value_or(change, guard.range);
  guard.yaw = key.yaw.value_or(change, guard.yaw);
  guard.wait = key.wait.value_or(change, guard.wait);
  guard.speed = key.speed.value_or(change, guard.speed);
  guard.turn_rate = key.turn_rate.value_or(change, guard.turn_rate);
  if (const auto location = key.location.find(change))
    guard.eye = read_location(*location, {input.level, input.eye_height, input.agent.radius});
  if (key.patrol.in(change) || key.route.in(change)) {
    guard.patrol.clear();
    guard.patrol_property = "the scenario's patrol";
    guard.route = key.route.find(change);
  }
  for (const Setting& point : key.patrol.value_or(change))
    guard.patrol.push_back(read_location(point, {input.level, 0, input.agent.radius}));
}

std::vector<ChangedGuard> changed_guards(std::span<const GuardChange> changes,
                                         const SightInput& input) {
  std::vector<ChangedGuard> guards;
  std::vector<std::string> labels;
  for (const Guard& guard :
       input.level.map ? std::span(input.level.map->guards) : std::span<const Guard>()) {
    guards.push_back({guard});
    labels.push_back(guard.label);
  }
  for (const GuardChange& change : changes) {
    const std::string pattern(change.source.key());
    const auto matches = [&](const std::string& label) { return matches_glob(pattern, label); };
    if (pattern != "*" && std::ranges::none_of(labels, matches))
      change.source.fail("no guard of the level has a label like " + quote(pattern),
                         suggest(pattern, labels));
    std::erase_if(guards,
                  [&](const Guard& guard) { return !change.value && matches(guard.label); });
    for (ChangedGuard& guard : guards) {
      if (change.value && matches(guard.label)) change_guard(*change.value, input, guard);
    }
  }
  return guards;
}

/// The way of its eye to the first waypoint, and then through the others back to that.
std::array<std::vector<Stop>, 2> patrol_stops(const ChangedGuard& guard, Wayfinder& ways,
                                              const Place& place, SightInput& input) {
  Rect area{guard.eye.xy(), guard.eye.xy()};
  for (const Vec3 point : guard.patrol) area.add(point.xy());
  const Floor& floor = ways.floor_around(area);
  constexpr double reach = 100;
  constexpr double rise = 250;
  SpanId at = span_near(floor, guard.eye - Vec3{0, 0, 150}, reach, rise);
  const double height = at == no_span ? 0 : guard.eye.z - floor.spans[at].z;
  std::array<std::vector<Stop>, 2> parts;
  std::optional<Vec3> first;  // The first waypoint that it gets to.
  std::vector<std::string> missed;
  for (std::size_t i = 0; i <= guard.patrol.size(); ++i) {
    const Vec3 waypoint =
        i < guard.patrol.size() ? guard.patrol[i] : first.value_or(guard.patrol.front());
    const SpanId goal = span_near(floor, waypoint, reach, rise);
    const std::vector<SpanId> way =
        at == no_span || goal == no_span ? std::vector<SpanId>() : find_path(floor, at, goal);
    std::vector<Stop>& stops = parts[first ? 1 : 0];
    for (const SpanId span : way)
      stops.push_back({eye_over(floor.point(span), height), span == goal ? guard.wait : 0});
    if (!way.empty()) std::tie(at, first) = std::pair(goal, first.value_or(waypoint));
    if (way.empty() && i < guard.patrol.size()) missed.push_back(point_text(waypoint));
  }
  if (!missed.empty())
    input.findings.push_back(
        make_finding(patrol_not_walkable, place,
                     fmt::format("{} finds no way to {}, and so leaves that out",
                                 quote(guard.label), listed(missed, 4)),
                     "Move the waypoint onto the floor, or mend what blocks the way."));
  return parts;
}

}  // namespace

const ObjectKeys& guard_keys() {
  return keys<GuardKeys>();
}

void add_map_guards(std::span<const GuardChange> changes, Cone cone, bool paths, Wayfinder& ways,
                    SightInput& input) {
  const std::vector<ChangedGuard> guards = changed_guards(changes, input);
  if (!input.level.map) return;
  const MapContents& map = *input.level.map;

  NumberedNames taken;
  for (const Observer& observer : input.observers) taken.reserve(observer.name);
  std::vector<std::string> patrols;
  std::vector<std::string> still;
  for (const ChangedGuard& guard : guards) {
    Observer observer{{.eye = guard.eye,
                       .yaw = guard.yaw,
                       .far_angle = std::min(2 * guard.half_angle, 360.0),
                       .far_distance = guard.range,
                       .cone = cone}};
    observer.name = taken.take(guard.label);
    observer.place = map.place;
    observer.is_from_map = !guard.route;
    if (guard.route) {
      std::tie(observer.route, observer.other_way) =
          read_route(*guard.route,
                     {input.level, input.eye_height, input.agent.radius, paths ? &ways : nullptr},
                     Repeat::loop);
      static_cast<Viewpoint&>(observer) = observer.at(0);
    } else if (guard.patrol.empty()) {
      still.push_back(quote(observer.name));
    } else if (guard.speed >= 1) {
      const auto [approach, lap] = patrol_stops(guard, ways, map.place, input);
      std::tie(observer.route, observer.other_way) = walk_through(
          observer, approach, lap, guard.speed, guard.turn_rate > 0 ? guard.turn_rate : infinity);
      patrols.push_back(fmt::format("{} along {} at {} cm/s", quote(observer.name),
                                    guard.patrol_property, rounded(guard.speed, 0)));
    }
    input.observers.push_back(std::move(observer));
  }
  const auto tell = [&](const Rule& rule, const std::string& what,
                        std::span<const std::string> names, std::string hint) {
    if (!names.empty())
      input.findings.push_back(
          make_finding(rule, map.place, what + listed(names, 6), std::move(hint)));
  };
  const std::string hint = R"(If the game does otherwise, say so under a scenario's "guards".)";
  tell(patrol_assumed,
       "each guard is taken to walk round its waypoints in order, with no waits unless they are "
       "given: ",
       patrols, hint);
  tell(patrol_assumed,
       "no waypoints are found for these guards, so they are taken to stand still: ", still, hint);
  tell(pawn_without_sight,
       "no PawnSensing or AIPerception sight is found in these pawns, so they are no observers: ",
       map.pawns_without_sight,
       "If code gives them sight, add --nodes with their labels, and --angle and --range.");
}

}  // namespace hitcheck::sight
