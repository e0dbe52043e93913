#include <fmt/core.h>

#include "core/numbers.h"
#include "report/obj_writer.h"
#include "sight/report/floor_results.h"

namespace hitcheck::sight {
namespace {

std::string coverage_csv(const Survey& survey, const Floor& floor, const FloorReport& report) {
  const bool timed = survey.is_timed() && !report.coverage.watches.empty();
  std::string text =
      fmt::format("x,y,z,{}{}\n", survey.observers.empty() ? "exposure" : "observers",
                  timed ? ",time_seen_fraction,longest_unseen" : "");
  for (SpotId spot = 0; spot < floor.spots.size(); ++spot) {
    const Vec3 at = floor.point(spot);
    const double count = report.coverage.seen_by[spot];
    text +=
        fmt::format("{},{},{},{}", rounded(at.x, 3), rounded(at.y, 3), rounded(at.z, 3),
                    rounded(survey.observers.empty() ? report.exposure(floor, count) : count, 0));
    if (timed) {
      const SpotWatch& watch = report.coverage.watches[spot];
      text += fmt::format(",{},{}",
                          rounded(watch.times_seen / static_cast<double>(survey.times.size()), 6),
                          rounded(watch.longest_unseen(survey.times.size()) * survey.time_step, 6));
    }
    text += '\n';
  }
  return text;
}

/// With the triangles facing up.
std::string fans_obj(std::span<const View> views) {
  ObjWriter file;
  for (const View& view : views) {
    if (!view.fans || view.blinded_by) continue;
    Mesh fan{{view.observer.eye}};
    for (const Vec2 offset : view.fans->with_edges.fan.rim)
      fan.vertices.push_back(view.observer.eye + at_height(offset, 0));
    for (std::uint32_t i = 2; i < fan.vertices.size(); ++i) fan.faces.push_back({0, i - 1, i});
    file.add(view.observer.name, fan);
  }
  return file.text();
}

}  // namespace

std::vector<Attachment> exports_of(const Survey& survey, const Outcome& outcome) {
  std::vector<Attachment> files;
  if (survey.floor && outcome.floor && survey.csv)
    files.push_back({"coverage.csv", coverage_csv(survey, *survey.floor, *outcome.floor)});
  if (survey.export_fans) files.push_back({"fans.obj", fans_obj(outcome.views)});
  return files;
}

}  // namespace hitcheck::sight
