#include <utility>

#include <fmt/core.h>

#include "core/numbers.h"
#include "report/obj_writer.h"
#include "sight/report/floor_results.h"

namespace hitcheck::sight {
namespace {

/// Neighbours often have the same value, which is then not written out anew.
class CsvNumber {
 public:
  const std::string& text(double value, int decimals) {
    if (text_.empty() || value != value_) text_ = rounded(value, decimals);
    value_ = value;
    return text_;
  }

 private:
  double value_ = 0;
  std::string text_;
};

std::string coverage_csv(const SightInput& input, const Floor& floor, const FloorSummary& summary,
                         std::span<const std::vector<double>> cover, int jobs) {
  const bool timed = input.is_timed() && !summary.coverage.watches.empty();
  const Grid& grid = floor.grid;
  std::vector<std::string> columns(grid.columns);
  for (std::size_t i = 0; i < columns.size(); ++i) columns[i] = rounded(grid.centre(i).x, 3);
  std::vector<std::string> counts(1 + std::ranges::max(summary.coverage.seen_by));
  for (std::size_t i = 0; i < counts.size(); ++i) {
    const auto count = static_cast<double>(i);
    counts[i] = rounded(input.observers.empty() ? summary.exposure(floor, count) : count, 0);
  }
  std::vector<std::string> rows(grid.rows);
  parallel_for(grid.rows, jobs, [&](std::size_t row) {
    const std::string y = "," + rounded(grid.centre(row * grid.columns).y, 3) + ",";
    std::array<CsvNumber, 3> numbers;
    for (SpanId span = floor.first[row * grid.columns];
         span < floor.first[(row + 1) * grid.columns]; ++span) {
      rows[row]
          .append(columns[floor.spans[span].cell - row * grid.columns])
          .append(y)
          .append(numbers[0].text(floor.spans[span].z, 3))
          .append(",")
          .append(counts[summary.coverage.seen_by[span]]);
      if (timed) {
        const SpanWatch& watch = summary.coverage.watches[span];
        rows[row]
            .append(",")
            .append(numbers[1].text(watch.times_seen / static_cast<double>(input.times.size()), 6))
            .append(",")
            .append(numbers[2].text(watch.longest_unseen(input.times.size()) * input.time_step, 6));
      }
      for (const std::vector<double>& distances : cover)
        rows[row].append(",").append(distances[span] == infinity ? ""
                                                                 : rounded(distances[span], 0));
      rows[row] += '\n';
    }
  });
  std::string text =
      fmt::format("x,y,z,{}{}{}\n", input.observers.empty() ? "exposure" : "observers",
                  timed ? ",time_seen_fraction,longest_unseen" : "",
                  cover.empty() ? "" : ",cover_standing,cover_crouched");
  for (std::string& row : rows) text += std::exchange(row, {});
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

std::vector<Attachment> exports_of(const SightInput& input, const SightResult& result, int jobs) {
  std::vector<Attachment> files;
  if (result.floor && result.summary && input.csv)
    files.push_back({"coverage.csv", coverage_csv(input, result.floor->used, *result.summary,
                                                  result.answers.cover, jobs)});
  if (input.export_fans) files.push_back({"fans.obj", fans_obj(result.views)});
  return files;
}

}  // namespace hitcheck::sight
