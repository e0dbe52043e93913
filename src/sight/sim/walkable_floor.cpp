#include "sight/sim/walkable_floor.h"

#include <set>

#include <fmt/core.h>

#include "core/numbers.h"

namespace hitcheck::sight {
namespace {

/// The highest span below `point`, in its cell or failing that in one beside it.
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

std::set<SpanId> seeds_of(const Floor& floor, const SightInput& input, const FloorRequest& request,
                          const std::vector<std::vector<SpanId>>& parts) {
  if (request.keep == FloorRequest::Keep::from_start) {
    const SpanId seed = span_under(floor, request.start + Vec3{0, 0, 50});
    if (seed != no_span) return {seed};
    throw InputError(rules::invalid_setting, request.start_place,
                     "there is no floor to start from here",
                     "Give a point on the floor, inside the grid's area and heights.");
  }
  std::set<SpanId> seeds;
  for (const Observer& observer : input.observers) seeds.insert(span_under(floor, observer.eye));
  seeds.erase(no_span);
  if (seeds.empty()) seeds.insert(main_part(floor, input.level.world, parts).front());
  return seeds;
}

Floor reachable(const Floor& floor, const SightInput& input, const FloorRequest& request) {
  const auto parts = connected_parts(floor, std::vector<bool>(floor.spans.size(), true));
  const std::set<SpanId> seeds = seeds_of(floor, input, request, parts);
  std::vector<bool> keep(floor.spans.size());
  for (const std::vector<SpanId>& part : parts) {
    if (std::ranges::none_of(seeds,
                             [&](SpanId seed) { return std::ranges::binary_search(part, seed); }))
      continue;
    for (const SpanId span : part) keep[span] = true;
  }
  return kept(floor, keep);
}

}  // namespace

Floor walkable_floor(const SightInput& input, const FloorRequest& request, int jobs,
                     std::vector<Finding>& findings) {
  Floor floor = build_floor(input.level.world, request.grid, request.agent, jobs);
  if (const auto heights = request.heights) {
    std::vector<bool> keep(floor.spans.size());
    for (std::size_t i = 0; i < keep.size(); ++i) keep[i] = heights->holds(floor.spans[i].z);
    floor = kept(floor, keep);
  }
  if (floor.spans.empty()) {
    throw InputError(rules::invalid_setting, request.place,
                     "there is no floor on which a character can stand",
                     "Check the level's unit, and the grid's area, z and headroom. hitcheck "
                     "inspect lists a level's floors.");
  }
  if (request.keep == FloorRequest::Keep::all) return floor;
  Floor result = reachable(floor, input, request);
  if (request.keep == FloorRequest::Keep::from_observers &&
      result.spans.size() < floor.spans.size()) {
    findings.push_back(make_finding(
        floor_left_out, request.start_place,
        fmt::format(
            "{} of roofs, ledges and other floor cannot be walked to from {}, and is left out",
            area_text(floor.area(floor.spans.size() - result.spans.size())),
            input.observers.empty() ? "the main floor" : "an observer"),
        "Give another start, a larger max_step for jumps, or --all-floors."));
  }
  return result;
}

}  // namespace hitcheck::sight
