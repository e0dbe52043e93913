#include <fmt/core.h>

#include "core/numbers.h"
#include "report/obj_writer.h"
#include "sight/report/floor_results.h"

namespace hitcheck::sight {
namespace {

std::string coverage_csv(const SightInput& input, const Floor& floor, const FloorSummary& summary) {
  const bool timed = input.is_timed() && !summary.coverage.watches.empty();
  std::string text = fmt::format("x,y,z,{}{}\n", input.observers.empty() ? "exposure" : "observers",
                                 timed ? ",time_seen_fraction,longest_unseen" : "");
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    const Vec3 at = floor.point(span);
    const double count = summary.coverage.seen_by[span];
    text +=
        fmt::format("{},{},{},{}", rounded(at.x, 3), rounded(at.y, 3), rounded(at.z, 3),
                    rounded(input.observers.empty() ? summary.exposure(floor, count) : count, 0));
    if (timed) {
      const SpanWatch& watch = summary.coverage.watches[span];
      text += fmt::format(",{},{}",
                          rounded(watch.times_seen / static_cast<double>(input.times.size()), 6),
                          rounded(watch.longest_unseen(input.times.size()) * input.time_step, 6));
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

std::vector<Attachment> exports_of(const SightInput& input, const SightResult& result) {
  std::vector<Attachment> files;
  if (result.floor && result.summary && input.csv)
    files.push_back({"coverage.csv", coverage_csv(input, *result.floor, *result.summary)});
  if (input.export_fans) files.push_back({"fans.obj", fans_obj(result.views)});
  return files;
}

}  // namespace hitcheck::sight
