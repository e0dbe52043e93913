#include <fmt/core.h>

#include "core/numbers.h"
#include "core/parallel.h"
#include "sight/report/floor_results.h"
#include "sight/report/floor_scales.h"
#include "sight/report/level_plan.h"

namespace hitcheck::sight {
namespace {

/// Seen from above, without the keys at which it only turns or waits.
std::vector<Vec2> waypoints_of(const Motion& route) {
  std::vector<Vec2> points;
  for (const MotionKey& key : route.keys()) {
    if (points.empty() || points.back() != key.travel.offset.xy())
      points.push_back(key.travel.offset.xy());
  }
  if (points.size() == 1) points.push_back(points.front());
  return points;
}

constexpr Style edge_style{.line = colours::ink.faded(0.8), .width = 1.2};
constexpr Style route_style{.line = colours::ink, .width = 2, .dashed = true};
constexpr Style region_style{.line = colours::paper, .width = 4};
constexpr Style region_line_style{.line = {0x8A2F6B}, .width = 2};
constexpr Style player_style{.line = colours::vermilion, .width = 3};
constexpr Style spotted_style{.fill = colours::vermilion, .line = colours::paper};
constexpr Colour other_floor_colour{0xE9EBEF};

struct StoreyPage {
  const SightInput& input;
  const Floor& floor;
  const FloorSummary& summary;
  const SightResult& result;
  const Storey& storey;

  /// The storey's highest span in a cell.
  [[nodiscard]] SpanId shown(std::size_t cell) const {
    const SpanId span = floor.below(cell, std::nextafter(storey.z.high, infinity));
    return span != no_span && storey.holds(floor.spans[span].z) ? span : no_span;
  }

  /// Whether this is the storey under a point, or the lowest if none is.
  [[nodiscard]] bool is_under(Vec3 point) const {
    const auto cell = floor.grid.cell_at(point.xy());
    const SpanId span = cell ? floor.below(*cell, point.z + 1) : no_span;
    return span == no_span ? &storey == summary.storeys.data() : storey.holds(floor.spans[span].z);
  }

  /// Where one cannot walk on: walls and drops, at whatever height the floor is.
  [[nodiscard]] std::vector<Polygon> edges() const {
    const Grid& grid = floor.grid;
    std::vector<std::array<bool, 2>> entered(floor.spans.size());
    std::vector<Polygon> lines;
    for (SpanId span = 0; span < floor.spans.size(); ++span) {
      const FloorSpan& own = floor.spans[span];
      for (std::size_t axis = 0; axis < 2; ++axis) {
        if (own.next[axis] != no_span) entered[own.next[axis]][axis] = true;
        if (shown(own.cell) != span) continue;
        const Vec2 half = (axis == 0 ? Vec2{1, 0} : Vec2{0, 1}) * (grid.cell / 2);
        const auto add = [&](Vec2 middle) {
          lines.push_back({middle - perpendicular(half), middle + perpendicular(half)});
        };
        if (own.next[axis] == no_span) add(grid.centre(own.cell) + half);
        if (!entered[span][axis]) add(grid.centre(own.cell) - half);
      }
    }
    return lines;
  }

  void draw_people(Map& map) const {
    for (const Observer& observer : input.observers) {
      if (!is_under(observer.eye)) continue;
      map.stroke(waypoints_of(observer.route), route_style);
      draw_eye(map, observer, observer.name);
    }
    for (std::size_t i = 0; i < input.players.size(); ++i) {
      const Player& player = input.players[i];
      if (!is_under(player.route.at(0).offset)) continue;
      map.stroke(waypoints_of(player.route), player_style);
      map.label(player.route.at(0).offset.xy(), player.name, colours::vermilion);
      for (const Sighting& sighting : result.players[i].list) {
        map.dot(sighting.place.xy(), spotted_style);
        map.label(sighting.place.xy(),
                  fmt::format("seen at {} s by {}", rounded(sighting.time.low),
                              input.observers[sighting.observer].name),
                  colours::vermilion);
      }
    }
  }

  void draw_places(Map& map) const {
    for (std::size_t i = 0; i < input.regions.size(); ++i) {
      const Region& region = input.regions[i];
      if (region.z.low > storey.z.high || region.z.high < storey.z.low) continue;
      map.draw(region.outline, region_style);
      map.draw(region.outline, region_line_style);
      map.label(Rect::around(region.outline).centre(),
                input.observers.empty() ? region.name
                                        : fmt::format("{}: {} seen", region.name,
                                                      percent(summary.regions[i].seen_fraction())),
                region_line_style.line);
    }
    for (std::size_t rank = 0; rank < std::min<std::size_t>(summary.blind_spots.size(), 6);
         ++rank) {
      const BlindSpot& spot = summary.blind_spots[rank];
      if (!storey.holds(spot.middle.z) || spot.area < 0.002 * floor.area(floor.spans.size()))
        continue;
      map.dot(spot.middle.xy(), {.line = colours::ink});
      map.label(spot.middle.xy(), fmt::format("blind spot {}: {}", rank + 1, area_text(spot.area)),
                {0x7A4300});
    }
  }

  [[nodiscard]] Captions captions(const FloorScale& scale, const std::string& name) const {
    const std::string which =
        summary.storeys.size() == 1
            ? "The floor"
            : fmt::format("Storey {} of {}", &storey - summary.storeys.data() + 1,
                          summary.storeys.size());
    Captions text{
        fmt::format("{}: {}", name, scale.title),
        fmt::format("{}, at heights from {} to {} cm: {} in cells of {}. {}", which,
                    rounded(storey.z.low, 0), rounded(storey.z.high, 0),
                    area_text(floor.area(storey.spans)), length_text(floor.grid.cell),
                    input.target_height ? fmt::format("Sight is tested to a point {} above it.",
                                                      length_text(*input.target_height))
                                        : "Sight runs level with the eye."),
        scale.legend};
    if (input.observers.empty()) {
      text.summary += fmt::format(" Estimated from {} spots, each seeing {} all round.",
                                  summary.coverage.eyes, length_text(input.exposure_range));
      if (!floor.grid.bounds().grown(1).holds(input.level.world.bounds().footprint()))
        text.summary +=
            " Floor beyond the mapped area is not counted, so its rim looks more sheltered than it "
            "is.";
      text.advice.emplace_back(
          "Dark ground is overlooked from most places: add cover there, or use it for fights. Pale "
          "ground suits spawns, loot and hiding.");
    } else {
      text.summary += fmt::format(
          " Seen, of all the floor: {}{}.", percent(summary.whole.seen_fraction()),
          input.is_timed() ? fmt::format(" within {} s", rounded(input.duration())) : "");
      text.legend.push_back({"Observer", Swatch::dot, eye_style});
      if (!summary.blind_spots.empty())
        text.advice.emplace_back(
            "Blind spots are numbered by area. Turn or add an observer for each that is not meant "
            "as a hiding place.");
    }
    if (std::ranges::any_of(input.observers,
                            [](const Observer& observer) { return observer.route.moves(); }))
      text.legend.push_back({"Patrol", Swatch::line, route_style});
    if (!input.players.empty())
      text.legend.push_back({"Player's route", Swatch::line, player_style});
    if (summary.storeys.size() > 1)
      text.legend.push_back({"Other storeys", Swatch::area, {.fill = other_floor_colour}});
    text.legend.push_back({"Wall or drop", Swatch::line, edge_style});
    return text;
  }

  [[nodiscard]] std::string draw(const FloorScale& scale, const std::string& name) const {
    Rect extent;
    for (const Storey& any : summary.storeys) extent.add(any.extent);
    Figure figure(captions(scale, name), Map::frame_size(extent, 1400, {500, 1400}));
    Map map(figure.canvas(), figure.content(), extent);
    map.shade(floor.grid, [&](std::size_t cell) {
      const SpanId span = shown(cell);
      if (span != no_span) return scale.colour(span);
      return floor.first[cell] == floor.first[cell + 1] ? colours::none : other_floor_colour;
    });
    map.stroke(edges(), edge_style);
    if (storey.is_flat) draw_solids(map, input.level.world, storey.usual_z + input.eye_height);
    draw_people(map);
    draw_places(map);
    map.finish();
    return figure.canvas().png();
  }
};

}  // namespace

std::vector<Attachment> floor_pictures(const SightInput& input, const Floor& floor,
                                       const FloorSummary& summary, const SightResult& result,
                                       const RunContext& context) {
  const std::vector<FloorScale> scales = scales_for(input, floor, summary);
  std::vector<Attachment> pictures(scales.size() * summary.storeys.size());
  parallel_for(pictures.size(), context.jobs, [&](std::size_t i) {
    const FloorScale& scale = scales[i / summary.storeys.size()];
    const std::size_t storey = i % summary.storeys.size();
    pictures[i] = {picture_name(scale.file_stem, storey),
                   StoreyPage{input, floor, summary, result, summary.storeys[storey]}.draw(
                       scale, context.name)};
  });
  return pictures;
}

}  // namespace hitcheck::sight
