#include "sight/read/read_floor.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "geometry/point_text.h"
#include "load/keys/takes.h"
#include "nav/build_floor.h"
#include "sight/read/read_route.h"

namespace hitcheck::sight {
namespace {

constexpr double most_cells = 16e6;

struct GridKeys : ObjectKeys {
  GridKeys() : ObjectKeys("grid") {}
  Key<std::optional<double>> cell{
      this, "cell", takes::or_auto(takes::centimetres({.low = 0.001})), required,
      "The size of a cell. `auto` is 10 cm, or more for a level of over 20,000 m²."};
  Key<std::optional<Rect>> area{this, "area", takes::or_auto(takes::area()),
                                by_default("the whole level"),
                                "The part to map. `auto` leaves out a far-reaching ground plane."};
  Key<double> max_slope{this, "max_slope", takes::degrees({.low = 0, .high = 90}),
                        AgentSettings().max_slope, "The steepest surface that one can stand on."};
  Key<double> headroom{this, "headroom", takes::centimetres(not_negative), AgentSettings().headroom,
                       "The room that one needs above it."};
  Key<double> max_step{this, "max_step", takes::centimetres(not_negative), AgentSettings().max_step,
                       "The highest step that one can walk up."};
  Key<double> agent_radius{this, "agent_radius", agent_radius_type(), by_default("the scenario's"),
                           "Of whoever walks. It decides what can be reached."};
  Key<Interval> z{this, "z", takes::heights(), omissible,
                  "Keeps only the spots between these heights."};
  Key<std::optional<std::optional<Setting>>> start{
      this, "start", takes::or_null(takes::or_auto(location_type())), omissible,
      "Keeps only what can be walked to from this point, which leaves out roofs. `auto` keeps what "
      "seems to be played on."};
  Key<double> target_height{
      this, "target_height", takes::centimetres(not_negative), by_default("the scenario's"),
      "As the scenario's key of this name, which it replaces for players too."};
  Key<bool> csv{this, "csv", takes::boolean(), true,
                "Writes `coverage.csv`, with a line for each spot."};
};

Rect read_area(const Setting& grid, SightInput& input) {
  const auto& key = keys<GridKeys>();
  Rect area = input.level.walked().bounds().footprint();
  if (area.empty())
    grid.fail(input.level.map && !input.level.map->unread.empty()
                  ? "nothing that could be read of the level collides, so it has no floor"
                  : empty_level_message,
              no_floor_hint(input.level, "Give it a file or actors."));
  if (const auto given = key.area.value_or(grid)) {
    area = *given;
  } else if (key.area.in(grid) && !input.level.built_up.grown(1).holds(area)) {
    area = input.level.built_up;
    for (const Observer& observer : input.observers)
      area.add(Rect{observer.eye.xy(), observer.eye.xy()}.grown(100));
    input.findings.push_back(
        make_finding(floor_left_out, key.area.at(grid).place(),
                     fmt::format("only the built-up part of the level is mapped, from {} to {}",
                                 point_text(area.low), point_text(area.high)),
                     "Give an area to map another."));
  }
  return area;
}

Grid grid_over(const Rect& area, double cell) {
  // A level stored as 32-bit floats overshoots its last cell by a hair.
  return Grid::covering(area.grown(-std::min(1e-3, cell / 4)), cell);
}

Grid read_grid(const Setting& grid, const Rect& area, const AgentSettings& agent) {
  const auto& key = keys<GridKeys>();
  // A point has no cells of its own to walk on, so it gets those of about a pixel.
  const double cell = key.cell.of(grid).value_or(
      agent.radius > 0 ? walking_cell(area)
                       : round_step(std::max({area.size().x / 1100, area.size().y / 1100, 5.0})));
  const double cells = (area.size().x / cell + 1) * (area.size().y / cell + 1);
  if (cells > most_cells) {
    key.cell.at(grid).fail(
        fmt::format("the grid would have {} cells, and the limit is {}", rounded(cells, 0),
                    rounded(most_cells, 0)),
        R"(Use larger cells, or give an "area": [x0, y0, x1, y1], or "auto" for the built-up part.)");
  }
  return grid_over(area, cell);
}

}  // namespace

const ObjectKeys& grid_keys() {
  return keys<GridKeys>();
}

KeyType<double> agent_radius_type() {
  return takes::centimetres({.low = 0, .high = 1000});
}

AgentSettings read_agent(const Setting& grid, double radius) {
  const auto& key = keys<GridKeys>();
  return {key.max_slope.of(grid), key.headroom.of(grid), key.max_step.of(grid),
          key.agent_radius.value_or(grid, radius)};
}

std::optional<double> read_grid_target_height(const Setting& grid) {
  return keys<GridKeys>().target_height.find(grid);
}

void read_floor(const Setting& grid, SightInput& input) {
  const auto& key = keys<GridKeys>();
  const Rect area = read_area(grid, input);
  FloorRequest request{.grid = read_grid(grid, area, input.agent),
                       .walking_grid = grid_over(area, walking_cell(area)),
                       .heights = key.z.find(grid),
                       .place = grid.place()};
  if (const auto start = key.start.value_or(grid)) {
    const std::optional<Setting>& point = *start;
    request.keep = point ? FloorRequest::Keep::from_start : FloorRequest::Keep::from_observers;
    if (point) request.start = read_location(*point, {input.level, 0, input.agent.radius});
    request.start_place = key.start.at(grid).place();
  }
  input.floor = request;
  input.csv = key.csv.of(grid);
}

}  // namespace hitcheck::sight
