#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "sight/survey_results.h"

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

/// Y-up and in centimetres, as a level's OBJ is, with the triangles facing up.
std::string fans_obj(std::span<const View> views) {
  std::string text;
  std::size_t eye = 1;
  for (const View& view : views) {
    if (!view.fans || view.blinded_by) continue;
    const Polygon& rim = view.fans->with_edges.fan.rim;
    const Vec3 origin = view.observer.eye;
    const auto add_vertex = [&](Vec2 offset) {
      text += fmt::format("v {} {} {}\n", rounded(origin.x + offset.x, 4), rounded(origin.z, 4),
                          rounded(origin.y + offset.y, 4));
    };
    text += fmt::format("o {}\n", printable(view.observer.name));
    add_vertex({});
    std::ranges::for_each(rim, add_vertex);
    for (std::size_t i = 1; i < rim.size(); ++i)
      text += fmt::format("f {} {} {}\n", eye, eye + i + 1, eye + i);
    eye += rim.size() + 1;
  }
  return text;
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
