#include "sight/read/read_floor.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "geometry/point_text.h"
#include "load/scene/read_placement.h"
#include "sight/read/read_route.h"

namespace hitcheck::sight {
namespace {

constexpr double most_cells = 16e6;

bool is_auto(const Setting& setting) {
  return setting.kind() == ValueKind::string &&
         setting.index_in(std::array{std::string("auto")}, "word") == 0;
}

Grid read_grid(const Setting& grid, SightInput& input) {
  Rect area = input.level.world.bounds().footprint();
  if (area.empty())
    grid.fail("the level is empty, so it has no floor", "Give it a file or actors.");
  if (const auto given = grid.find("area"); given && !is_auto(*given)) {
    area = read_area(*given);
  } else if (given && !input.level.built_up.grown(1).holds(area)) {
    area = input.level.built_up;
    for (const Observer& observer : input.observers)
      area.add(Rect{observer.eye.xy(), observer.eye.xy()}.grown(100));
    input.findings.push_back(
        make_finding(floor_left_out, given->place(),
                     fmt::format("only the built-up part of the level is mapped, from {} to {}",
                                 point_text(area.low), point_text(area.high)),
                     "Give an area to map another."));
  }
  const Setting size = grid.at("cell");
  const double cell = is_auto(size)
                          ? round_step(std::max({area.size().x / 1100, area.size().y / 1100, 5.0}))
                          : size.number({.low = 0.001});
  const double cells = (area.size().x / cell + 1) * (area.size().y / cell + 1);
  if (cells > most_cells) {
    size.fail(
        fmt::format("the grid would have {} cells, and the limit is {}", rounded(cells, 0),
                    rounded(most_cells, 0)),
        R"(Use larger cells, or give an "area": [x0, y0, x1, y1], or "auto" for the built-up part.)");
  }
  // A level stored as 32-bit floats overshoots its last cell by a hair.
  return Grid::covering(area.grown(-std::min(1e-3, cell / 4)), cell);
}

}  // namespace

FloorRequest read_floor(const Setting& grid, SightInput& input) {
  grid.allow(
      {"cell", "area", "max_slope", "headroom", "max_step", "z", "start", "target_height", "csv"});
  const AgentSettings agent{grid.number_or("max_slope", 45, {.low = 0, .high = 90}),
                            grid.number_or("headroom", 180, not_negative),
                            grid.number_or("max_step", 45, not_negative)};
  FloorRequest request{.grid = read_grid(grid, input), .agent = agent, .place = grid.place()};
  if (const auto heights = grid.find("z")) request.heights = read_heights(*heights);
  const auto start = grid.find("start");
  if (!start || start->kind() == ValueKind::null) return request;
  request.start_place = start->place();
  request.keep =
      is_auto(*start) ? FloorRequest::Keep::from_observers : FloorRequest::Keep::from_start;
  if (!is_auto(*start)) request.start = read_location(*start, 0, input.level.world);
  return request;
}

}  // namespace hitcheck::sight
