#include "sight/report/advice.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/point_text.h"
#include "geometry/trig.h"
#include "report/analysis.h"

namespace hitcheck::sight {
namespace {

constexpr Rule eye_in_solid{"eye-in-solid", Severity::warning};
constexpr Rule nothing_in_sight{"nothing-in-sight", Severity::warning};
constexpr Rule fan_skips_wall{"fan-skips-wall", Severity::warning};
constexpr Rule fan_inaccurate{"fan-inaccurate", Severity::warning};

/// Rays closer together than the wall is wide cannot all pass it.
std::string casts_hint(const Observer& observer, const SkippedWall& wall) {
  const double width = degrees_between(wall.from, wall.to);
  const double middle = atan2_degrees(wall.path.front()) + width / 2;
  const bool far = std::abs(normalize_axis(middle - observer.yaw)) <= observer.far_angle / 2;
  const double casts =
      std::floor((far ? observer.far_angle : 360 - observer.far_angle) / width) + 2;
  return fmt::format(
      "It is only {}° wide from there, and edge finding starts only where a ray hits. Set {} to {} "
      "or more{}.",
      rounded(width, 2), far ? "far_casts" : "near_casts", rounded(casts, 0),
      casts > 360 ? ", or aim extra rays at thin obstacles" : "");
}

void judge_fan(const Level& level, const View& view, const FanAudit& audit,
               std::vector<Finding>& findings) {
  constexpr std::size_t most_walls = 3;
  const Observer& observer = view.observer;
  double unexplained = area_of(audit.leaks) + area_of(audit.losses);
  for (const SkippedWall& wall :
       std::span(audit.skipped_walls).first(std::min(audit.skipped_walls.size(), most_walls))) {
    if (wall.leaked_area < notable_area) break;
    unexplained -= wall.leaked_area;
    findings.push_back(make_finding(
        fan_skips_wall, observer.place,
        fmt::format(
            "{} sees through {} at {}: no ray hits it there, so the fan covers {} behind it",
            quote(observer.name), quote(level.names[wall.body]),
            point_text(observer.eye.xy() + Rect::around(wall.path).centre()),
            area_text(wall.leaked_area)),
        casts_hint(observer, wall)));
  }
  if (unexplained > std::max(0.02 * area_of(view.truth), notable_area)) {
    findings.push_back(
        make_finding(fan_inaccurate, observer.place,
                     fmt::format("the fan of {} leaves out {} and wrongly covers {}, of a true {}",
                                 quote(observer.name), area_text(area_of(audit.losses)),
                                 area_text(area_of(audit.leaks)), area_text(area_of(view.truth))),
                     "The fan joins its rays' ends with straight lines, across arcs and openings. "
                     "Cast more rays."));
  }
}

}  // namespace

std::vector<Finding> findings_of(const Level& level, const View& view) {
  const Observer& observer = view.observer;
  if (view.blinded_by) {
    return {make_finding(
        eye_in_solid, observer.place,
        fmt::format("the eye of {} is on or inside {}, so it sees nothing", quote(observer.name),
                    quote(level.names[*view.blinded_by])),
        "Move it into the open. A location of [x, y, z] is the eye itself, not the feet.")};
  }
  std::vector<Finding> findings;
  const Aabb& bounds = level.world.bounds();
  if (!bounds.empty() && bounds.distance_to({observer.eye, observer.eye}) >
                             std::min(observer.range(), length(bounds.high - bounds.low))) {
    findings.push_back(
        make_finding(nothing_in_sight, observer.place,
                     fmt::format("{} stands far outside the level", quote(observer.name)),
                     fmt::format("The level reaches from {} to {}, at heights from {} to {} cm. "
                                 "Check the location and the level's unit.",
                                 point_text(bounds.low.xy()), point_text(bounds.high.xy()),
                                 rounded(bounds.low.z, 0), rounded(bounds.high.z, 0))));
  }
  if (view.fans) judge_fan(level, view, view.fans->with_edges, findings);
  return findings;
}

}  // namespace hitcheck::sight
