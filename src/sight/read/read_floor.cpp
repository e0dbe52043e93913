#include "sight/read/read_floor.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "geometry/point_text.h"
#include "load/scene/read_placement.h"
#include "sight/read/read_route.h"

namespace hitcheck::sight {
namespace {

constexpr Rule floor_left_out{"floor-left-out", Severity::note};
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

/// The highest spot below `point`, in its cell or failing that in one beside it.
SpanId span_under(const Floor& floor, Vec3 point) {
  for (const Vec2 side : {Vec2{0, 0}, {1, 0}, {-1, 0}, {0, 1}, {0, -1}}) {
    const auto cell = floor.grid.cell_at(point.xy() + side * floor.grid.cell);
    if (cell && floor.below(*cell, point.z) != no_span) return floor.below(*cell, point.z);
  }
  return no_span;
}

/// Roofs and the floor of a sky box are large too, but they are few triangles or lie open. So a
/// part is weighed by its area and by how much of the level's detail is just above it.
const std::vector<SpanId>& main_part(const Floor& floor, const World& world,
                                     const std::vector<std::vector<SpanId>>& parts) {
  const auto weight = [&](const std::vector<SpanId>& part) {
    constexpr std::size_t samples = 200;
    double near_walls = 0;
    for (std::size_t i = 0; i < samples; ++i)
      near_walls +=
          world.body_near(floor.point(part[i * part.size() / samples]) + Vec3{0, 0, 150}, 120) ? 1
                                                                                               : 0;
    return static_cast<double>(part.size()) * (near_walls * near_walls + 1);
  };
  return *std::ranges::max_element(std::span(parts).first(std::min<std::size_t>(parts.size(), 12)),
                                   {}, weight);
}

Floor reachable(const Floor& floor, const Setting& start, SightInput& input) {
  std::set<SpanId> seeds;
  const auto parts = connected_parts(floor, std::vector<bool>(floor.spans.size(), true));
  if (is_auto(start)) {
    for (const Observer& observer : input.observers) seeds.insert(span_under(floor, observer.eye));
    seeds.erase(no_span);
    if (seeds.empty()) seeds.insert(main_part(floor, input.level.world, parts).front());
  } else {
    const SpanId seed =
        span_under(floor, read_location(start, 0, input.level.world) + Vec3{0, 0, 50});
    if (seed == no_span)
      start.fail("there is no floor to start from here",
                 "Give a point on the floor, inside the grid's area and heights.");
    seeds.insert(seed);
  }
  std::vector<bool> keep(floor.spans.size());
  for (const std::vector<SpanId>& part : parts) {
    if (std::ranges::none_of(seeds,
                             [&](SpanId seed) { return std::ranges::binary_search(part, seed); }))
      continue;
    for (const SpanId span : part) keep[span] = true;
  }
  Floor result = kept(floor, keep);
  if (is_auto(start) && result.spans.size() < floor.spans.size()) {
    input.findings.push_back(make_finding(
        floor_left_out, start.place(),
        fmt::format(
            "{} of roofs, ledges and other floor cannot be walked to from {}, and is left out",
            area_text(floor.area(floor.spans.size() - result.spans.size())),
            input.observers.empty() ? "the main floor" : "an observer"),
        "Give another start, a larger max_step for jumps, or --all-floors."));
  }
  return result;
}

}  // namespace

Floor read_floor(const Setting& grid, SightInput& input, int jobs) {
  grid.allow(
      {"cell", "area", "max_slope", "headroom", "max_step", "z", "start", "target_height", "csv"});
  const AgentSettings agent{grid.number_or("max_slope", 45, {.low = 0, .high = 90}),
                            grid.number_or("headroom", 180, not_negative),
                            grid.number_or("max_step", 45, not_negative)};
  Floor floor = build_floor(input.level.world, read_grid(grid, input), agent, jobs);
  if (const auto heights = grid.find("z")) {
    const Interval range = read_heights(*heights);
    std::vector<bool> keep(floor.spans.size());
    for (std::size_t i = 0; i < keep.size(); ++i) keep[i] = range.holds(floor.spans[i].z);
    floor = kept(floor, keep);
  }
  if (floor.spans.empty())
    grid.fail("there is no floor on which a character can stand",
              "Check the level's unit, and the grid's area, z and headroom. hitcheck inspect lists "
              "a level's floors.");
  const auto start = grid.find("start");
  if (start && start->kind() != ValueKind::null) return reachable(floor, *start, input);
  return floor;
}

}  // namespace hitcheck::sight
