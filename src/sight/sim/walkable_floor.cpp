// Where a body can go is judged on cells of its own, so that the map's cells do not decide it.
#include "sight/sim/walkable_floor.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/parallel.h"
#include "core/wording.h"
#include "geometry/grid_cells.h"
#include "geometry/point_text.h"
#include "nav/build_floor.h"
#include "sight/sim/played_parts.h"

namespace hitcheck::sight {
namespace {

constexpr Rule floor_assumed{"floor-assumed", Severity::note};

Floor floor_on(const Grid& grid, const SightInput& input, const FloorRequest& request, int jobs) {
  Floor floor = build_floor(input.level.walked(), grid, input.agent, jobs);
  if (const auto heights = request.heights) {
    std::vector<bool> keep(floor.spans.size());
    for (std::size_t i = 0; i < keep.size(); ++i) keep[i] = heights->holds(floor.spans[i].z);
    floor = kept(floor, keep);
  }
  return floor;
}

InputError no_floor_error(const Level& level, const FloorRequest& request) {
  return {rules::invalid_setting, request.place, "there is no floor on which a character can stand",
          no_floor_hint(level,
                        "Check the level's unit, and the grid's area, z and headroom. hitcheck "
                        "inspect lists a level's floors.")};
}

/// The highest span below `point` that is in a part, in its cell or failing that in one beside it.
SpanId span_under(const Floor& floor, const FloorParts& parts, Vec3 point) {
  for (const Vec2 side : {Vec2(), cell_sides[0], cell_sides[2], cell_sides[1], cell_sides[3]}) {
    const auto cell = floor.grid.cell_at(point.xy() + side * floor.grid.cell);
    const SpanId span = cell ? floor.below(*cell, point.z) : no_span;
    if (span != no_span && parts.of_span[span] != FloorParts::none) return span;
  }
  return no_span;
}

/// One in the part that has the most corners of a map's saved navmesh. Others may be on roofs.
SpanId span_of_navmesh(const Level& level, const Floor& floor, const FloorParts& parts) {
  std::map<std::uint32_t, std::pair<std::size_t, SpanId>> counts;
  std::pair<std::size_t, SpanId> best{0, no_span};
  for (const Vec3 corner :
       level.map ? std::span(level.map->navmesh_corners) : std::span<const Vec3>()) {
    const SpanId span = span_under(floor, parts, corner + Vec3{0, 0, 10});
    if (span == no_span) continue;
    auto& own = counts[parts.of_span[span]];
    own = {own.first + 1, span};
    best = std::max(best, own);
  }
  return best.second;
}

std::vector<Use> uses_of(const Floor& floor, const SightInput& input, const FloorRequest& request) {
  FloorParts parts = walkable_parts(floor, input.agent.radius);
  if (parts.sizes.empty()) throw no_floor_error(input.level, request);
  if (request.keep == FloorRequest::Keep::from_observers) {
    std::vector<SpanId> known;
    std::ranges::transform(
        input.observers, std::back_inserter(known),
        [&](const Observer& observer) { return span_under(floor, parts, observer.eye); });
    for (const Vec3 start : input.level.player_starts())
      known.push_back(span_under(floor, parts, start));
    for (const Intruder& intruder : input.questions.intruders)
      known.push_back(span_under(floor, parts, intruder.ends.front() + Vec3{0, 0, 50}));
    for (const Spawn& start : input.questions.spawns ? std::span(input.questions.spawns->starts)
                                                     : std::span<const Spawn>())
      known.push_back(span_under(floor, parts, start.feet + Vec3{0, 0, 50}));
    known.push_back(span_of_navmesh(input.level, floor, parts));
    std::erase(known, no_span);
    return guess_uses(input.level, floor, std::move(parts), input.agent, known);
  }
  const SpanId start = span_under(floor, parts, request.start + Vec3{0, 0, 50});
  if (start == no_span)
    throw InputError(rules::invalid_setting, request.start_place,
                     "there is no floor to start from here",
                     "Give a point on the floor, inside the grid's area and heights.");
  std::vector<Use> uses(floor.spans.size());
  std::ranges::transform(parts.of_span, uses.begin(), [&](std::uint32_t part) {
    if (part == FloorParts::none) return Use::too_narrow;
    return part == parts.of_span[start] ? Use::reached : Use::left_out;
  });
  return uses;
}

/// That of the nearest span round a point of another grid, on the same side of any wall.
Use use_at(const SightInput& input, const Floor& walked, std::span<const Use> uses, Vec3 feet) {
  const double rise = input.agent.rise_over(2 * walked.grid.cell);
  std::array<std::pair<double, SpanId>, 9> around;
  std::size_t count = 0;
  for_cells_in(walked.grid, {0, walked.grid.rows},
               Rect{feet.xy(), feet.xy()}.grown(1.01 * walked.grid.cell),
               [&](std::size_t cell, Vec2 centre) {
                 if (const SpanId span = walked.nearest(cell, feet.z, rise); span != no_span)
                   around[count++] = {dot(centre - feet.xy(), centre - feet.xy()), span};
               });
  const auto found = std::span(around).first(count);
  if (count > 0 && std::ranges::all_of(found, [&](const auto& own) {
        return uses[own.second] == uses[found[0].second];
      }))
    return uses[found[0].second];
  std::ranges::sort(found);
  const Vec3 knee{0, 0, rise + 0.1};
  for (const auto& [distance, span] : found) {
    if (!input.level.walked().between(feet + knee, walked.point(span) + knee)) return uses[span];
  }
  return Use::too_narrow;
}

Floor with_use(const Floor& floor, std::span<const Use> uses, Use least, Use most) {
  std::vector<bool> keep(uses.size());
  for (std::size_t i = 0; i < keep.size(); ++i) keep[i] = uses[i] >= least && uses[i] <= most;
  return kept(floor, keep);
}

std::vector<FloorPiece> pieces_of(const Floor& floor, std::size_t most) {
  return largest_parts(floor, connected_parts(floor, std::vector(floor.spans.size(), true)), most);
}

std::string pieces_text(const Level& level, std::span<const FloorPiece> pieces) {
  constexpr std::size_t most_named = 3;
  std::vector<std::string> texts;
  for (const FloorPiece& piece : pieces.first(std::min(pieces.size(), most_named))) {
    const std::string actor = actor_under(level, piece.middle);
    texts.push_back(fmt::format("{}{} at {}", area_text(piece.area),
                                actor.empty() ? "" : " on " + quote(actor),
                                point_text(piece.middle)));
  }
  return listed(texts);
}

void add_guesses(const SightInput& input, const FloorRequest& request, const MappedFloor& floor,
                 const Floor& assumed, std::vector<Finding>& findings) {
  const auto add = [&](const Rule& rule, const Floor& some, std::span<const FloorPiece> pieces,
                       std::string_view what, std::string hint) {
    if (some.spans.empty()) return;
    // A tenth more floor, or less, would move every figure.
    const bool matters = 10 * some.spans.size() > floor.used.spans.size();
    findings.push_back(make_finding(
        {rule.id, matters ? Severity::warning : Severity::note}, request.start_place,
        fmt::format("{} of floor {}. The largest: {}", area_text(some.area(some.spans.size())),
                    what, pieces_text(input.level, pieces)),
        std::move(hint)));
  };
  add(floor_left_out, floor.left_out, floor.largest_left_out,
      "is left out, as roofs, ledges or loose pieces that cannot be reached",
      "left-out.png shows it. If players go there, add --all-floors, or map one piece with --start "
      "X,Y,Z.");
  add(floor_assumed, assumed, pieces_of(assumed, 3),
      "is taken to be played on, though no walk or jump to it was found",
      "To map only what can be walked to, add --start X,Y,Z.");
}

}  // namespace

std::string actor_under(const Level& level, Vec3 feet) {
  const auto hit = level.walked().cast({feet + Vec3{0, 0, 0.1}, {0, 0, -1}}, 1);
  return hit ? level.names[hit->body] : "";
}

MappedFloor walkable_floor(const SightInput& input, const FloorRequest& request, int jobs,
                           std::vector<Finding>& findings) {
  constexpr std::size_t most_pieces = 20;
  Floor floor = floor_on(request.grid, input, request, jobs);
  if (floor.spans.empty()) throw no_floor_error(input.level, request);
  if (request.keep == FloorRequest::Keep::all) return {std::move(floor)};
  std::vector<Use> uses;
  if (input.agent.radius == 0 || request.walking_grid.cell == request.grid.cell) {
    uses = uses_of(floor, input, request);
  } else {
    const Floor walked = floor_on(request.walking_grid, input, request, jobs);
    const std::vector<Use> walked_uses = uses_of(walked, input, request);
    uses.resize(floor.spans.size());
    parallel_for(floor.grid.rows, jobs, [&](std::size_t row) {
      for (SpanId span = floor.first[row * floor.grid.columns];
           span < floor.first[(row + 1) * floor.grid.columns]; ++span)
        uses[span] = use_at(input, walked, walked_uses, floor.point(span));
    });
  }
  MappedFloor mapped{with_use(floor, uses, Use::reached, Use::assumed),
                     with_use(floor, uses, Use::left_out, Use::left_out)};
  if (mapped.used.spans.empty()) throw no_floor_error(input.level, request);
  mapped.largest_left_out = pieces_of(mapped.left_out, most_pieces);
  if (request.keep == FloorRequest::Keep::from_observers)
    add_guesses(input, request, mapped, with_use(floor, uses, Use::assumed, Use::assumed),
                findings);
  return mapped;
}

}  // namespace hitcheck::sight
