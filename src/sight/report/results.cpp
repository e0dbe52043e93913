#include "sight/report/results.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/trig.h"
#include "report/analysis.h"
#include "sight/sim/plane/isovist.h"

namespace hitcheck::sight {
namespace {

Json isovist_results(const Isovist& isovist) {
  return Json::object({{"area", isovist.area},
                       {"perimeter", isovist.perimeter},
                       {"compactness", isovist.compactness},
                       {"drift_angle", atan2_degrees(isovist.drift)},
                       {"drift_magnitude", length(isovist.drift)},
                       {"min_radial", isovist.min_radial},
                       {"max_radial", isovist.max_radial},
                       {"occlusivity", isovist.occlusivity}});
}

Json fan_results(const Level& level, const FanAudit& audit, Vec2 eye) {
  std::vector<std::string> missed;
  missed.reserve(audit.missed_bodies.size());
  for (const std::size_t body : audit.missed_bodies) missed.push_back(level.names[body]);
  std::ranges::sort(missed);
  const auto wall_results = [&](const SkippedWall& wall) {
    return Json::object({{"actor", level.names[wall.body]},
                         {"from", to_json(eye + wall.path.front())},
                         {"to", to_json(eye + wall.path.back())},
                         {"angle", degrees_between(wall.from, wall.to)},
                         {"leaked_area", wall.leaked_area}});
  };
  return Json::object({{"area", area_of(audit.region)},
                       {"rays", audit.fan.rays.size()},
                       {"leaked_area", area_of(audit.leaks)},
                       {"lost_area", area_of(audit.losses)},
                       {"missed_actors", json_array(missed)},
                       {"skipped_walls", json_array(audit.skipped_walls, wall_results)}});
}

}  // namespace

Json results_of(const Level& level, std::span<const View> views) {
  Json observers = Json::object();
  for (const View& view : views) {
    const Vec3 eye = view.observer.eye;
    Json json = Json::object(
        {{"eye", to_json(eye)}, {"exact", isovist_results(measure_isovist(view.truth))}});
    if (view.fans) {
      add_member(json, "fan", fan_results(level, view.fans->with_edges, eye.xy()));
      add_member(json, "fan_without_edges", fan_results(level, view.fans->without_edges, eye.xy()));
    }
    add_member(observers, view.observer.name, std::move(json));
  }
  return Json::object({{"observers", std::move(observers)}});
}

std::string headline_of(std::span<const View> views) {
  if (views.empty()) return "";
  double seen = 0;
  double leaked = 0;
  double lost = 0;
  std::size_t fans = 0;
  for (const View& view : views) {
    seen += area_of(view.truth);
    if (!view.fans) continue;
    ++fans;
    leaked += area_of(view.fans->with_edges.leaks);
    lost += area_of(view.fans->with_edges.losses);
  }
  std::string headline =
      views.size() == 1
          ? fmt::format("{} sees {}.", quote(views.front().observer.name), area_text(seen))
          : fmt::format("{} observers see {} each on average.", views.size(),
                        area_text(seen / static_cast<double>(views.size())));
  if (fans > 0) {
    headline += fmt::format(" The game's {} {} that is hidden and {} {} that is visible.",
                            fans == 1 ? "fan covers" : "fans cover", area_text(leaked),
                            fans == 1 ? "leaves out" : "leave out", area_text(lost));
  }
  return headline;
}

}  // namespace hitcheck::sight
