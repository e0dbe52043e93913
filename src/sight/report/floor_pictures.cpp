#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "sight/report/floor_results.h"
#include "sight/report/floor_scales.h"
#include "sight/report/level_plan.h"
#include "sight/report/storey_plan.h"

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

constexpr Style route_style{.line = colours::ink, .width = 2, .dashed = true};
constexpr Style region_style{.line = colours::paper, .width = 4};
constexpr Style region_line_style{.line = {0x8A2F6B}, .width = 2};
constexpr Style player_style{.line = colours::vermilion, .width = 3};
constexpr Style spotted_style{.fill = colours::vermilion, .line = colours::paper};
constexpr Style cone_style{.line = colours::orange, .width = 1.5};
constexpr Style unread_style{.fill = {0x8A2F6B}, .line = colours::paper};
constexpr Style start_style{.fill = colours::paper, .line = colours::ink};
constexpr std::size_t most_numbered = 10;

/// At time 0, as seen from above.
Polygon cone_outline(const Viewpoint& view) {
  constexpr int pieces = 48;
  Polygon outline{view.eye.xy()};
  for (int i = 0; i <= pieces; ++i)
    outline.push_back(view.eye.xy() +
                      sincos_degrees(view.yaw + view.far_angle * (1.0 * i / pieces - 0.5)) *
                          view.far_distance);
  outline.push_back(view.eye.xy());
  return outline;
}

bool passes_over(const Motion& route, const StoreyPlan& plan) {
  return std::ranges::any_of(
      route.keys(), [&](const MotionKey& key) { return plan.is_under(key.travel.offset); });
}

std::string seen_text(const Share& share) {
  return share.first && share.seen == 0 ? "a part is" : percent(share.seen_fraction());
}

std::string numbered_line(std::size_t rank, const FloorPiece& piece) {
  return fmt::format("{}.  {} at {}", rank + 1, area_text(piece.area),
                     editor_location(piece.middle));
}

void draw_marks(Map& map, const StoreyPlan& plan, std::span<const FloorMark> marks) {
  for (const FloorMark& mark : marks) {
    const Vec3 first = mark.points.front();
    const Vec3 last = mark.points.back();
    const bool is_dot = mark.points.size() == 1;
    if (!is_dot && (plan.is_under(first) || plan.is_under(last)))
      map.stroke(std::array{Polygon{first.xy(), last.xy()}}, mark.style);
    if (!plan.is_under(first)) continue;
    if (is_dot) map.dot(first.xy(), mark.style);
    if (!mark.label.empty()) map.label(first.xy(), mark.label);
  }
}

/// A frame that the area fills, within these sizes.
Vec2 frame_for(const Rect& area, Interval width, double height) {
  const double fitting = height * area.size().x / area.size().y;
  return Map::frame_size(area, std::round(std::clamp(fitting, width.low, width.high)),
                         {320, height});
}

Rect extent_of(const Floor& floor) {
  Rect extent;
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    if (std::ranges::count(floor.spans[span].next, no_span) > 0) extent.add(floor.point(span).xy());
  }
  return extent.grown(floor.grid.cell);
}

struct FloorPages {
  const SightInput& input;
  const MappedFloor& mapped;
  const FloorSummary& summary;
  const SightResult& result;
  const std::string& name;
  const Floor& floor = mapped.used;
  Rect extent = extent_of(floor);

  [[nodiscard]] std::span<const FloorPiece> numbered_blind_spots() const {
    const auto is_notable = [&](const FloorPiece& spot) {
      return spot.area >= 0.001 * floor.area(floor.spans.size());
    };
    return std::span(summary.blind_spots)
        .first(std::min(
            static_cast<std::size_t>(std::ranges::count_if(summary.blind_spots, is_notable)),
            most_numbered));
  }

  void draw_people(Map& map, const StoreyPlan& plan) const {
    for (const Observer& observer : input.observers) {
      if (passes_over(observer.route, plan)) map.stroke(waypoints_of(observer.route), route_style);
      if (plan.is_under(observer.eye)) draw_eye(map, observer, observer.name);
    }
    for (std::size_t i = 0; i < input.players.size(); ++i) {
      const Player& player = input.players[i];
      if (!passes_over(player.route, plan)) continue;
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

  void draw_map_marks(Map& map, const StoreyPlan& plan) const {
    for (const Vec3 start : input.level.player_starts()) {
      if (plan.is_under(start)) map.dot(start.xy(), start_style);
    }
    if (!input.level.map) return;
    for (const Observer& observer : input.observers) {
      if (plan.is_under(observer.eye)) map.stroke(cone_outline(observer), cone_style);
    }
    for (const UnreadPart& part : input.level.map->unread) {
      if (part.place && plan.is_under(*part.place + Vec3{0, 0, 10}))
        map.dot(part.place->xy(), unread_style);
    }
  }

  void draw_places(Map& map, const StoreyPlan& plan, bool with_blind_spots) const {
    for (std::size_t i = 0; i < input.regions.size(); ++i) {
      const Region& region = input.regions[i];
      if (region.z.low > plan.storey().z.high || region.z.high < plan.storey().z.low) continue;
      map.draw(region.outline, region_style);
      map.draw(region.outline, region_line_style);
      map.label(Rect::around(region.outline).centre(),
                input.observers.empty()
                    ? region.name
                    : fmt::format("{}: {} seen", region.name, seen_text(summary.regions[i])),
                region_line_style.line);
    }
    const std::span<const FloorPiece> spots = numbered_blind_spots();
    for (std::size_t rank = 0; with_blind_spots && rank < spots.size(); ++rank) {
      if (plan.storey().holds(spots[rank].middle.z))
        map.badge(spots[rank].middle.xy(), std::to_string(rank + 1));
    }
  }

  [[nodiscard]] Captions captions(const FloorScale& scale,
                                  std::span<const StoreyPlan> plans) const {
    Captions text{
        fmt::format("{}: {}", name, scale.title),
        fmt::format(
            "{} of floor{}, in cells of {}. {}", area_text(floor.area(floor.spans.size())),
            summary.storeys.size() > 1 ? " on " + counted(summary.storeys.size(), "storey") : "",
            length_text(floor.grid.cell),
            input.target_height ? fmt::format("Sight is tested in 3D, to a point {} above it.",
                                              length_text(*input.target_height))
                                : "Sight runs level with the eye."),
        scale.legend};
    if (input.observers.empty()) {
      text.summary +=
          fmt::format(" Estimated from {} spots, each seeing {} all round.", summary.coverage.eyes,
                      length_text(input.sampled_eye.far_distance));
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
    }
    if (!mapped.left_out.spans.empty())
      text.summary += fmt::format(" Another {} is left out: see left-out.png.",
                                  area_text(floor.area(mapped.left_out.spans.size())));
    const std::span<const FloorPiece> spots = numbered_blind_spots();
    if (!spots.empty())
      text.advice.emplace_back(
          "Turn or add an observer for each blind spot that is not meant as a hiding place. The "
          "largest, "
          "with locations to paste into the editor:");
    for (std::size_t rank = 0; rank < spots.size(); ++rank)
      text.advice.push_back(numbered_line(rank, spots[rank]));
    if (std::ranges::any_of(input.observers,
                            [](const Observer& observer) { return observer.route.moves(); }))
      text.legend.push_back({"Patrol", Swatch::line, route_style});
    if (!input.players.empty())
      text.legend.push_back({"Player's route", Swatch::line, player_style});
    if (!input.level.player_starts().empty())
      text.legend.push_back({"Player start", Swatch::dot, start_style});
    if (input.level.map && !input.observers.empty())
      text.legend.push_back({"Cone at the start", Swatch::line, cone_style});
    if (input.level.map && !input.level.map->unread.empty())
      text.legend.push_back({"Not read, and may block", Swatch::dot, unread_style});
    std::ranges::move(StoreyPlan::legend(plans), std::back_inserter(text.legend));
    return text;
  }

  [[nodiscard]] Captions answer_captions(const FloorScale& scale,
                                         std::span<const StoreyPlan> plans) const {
    Captions text{fmt::format("{}: {}", name, scale.title), scale.answer, scale.legend,
                  scale.advice};
    std::ranges::copy(scale.mark_legend, std::back_inserter(text.legend));
    if (scale.shows_observers && !input.observers.empty())
      text.legend.insert(text.legend.end(), {{"Observer", Swatch::dot, eye_style},
                                             {"Patrol", Swatch::line, route_style}});
    std::ranges::move(StoreyPlan::legend(plans), std::back_inserter(text.legend));
    return text;
  }

  /// The storeys side by side, at one scale.
  [[nodiscard]] std::string draw(const FloorScale& scale, std::span<const StoreyPlan> plans) const {
    const auto panel_for = [&](std::size_t across) {
      const std::size_t down = (plans.size() + across - 1) / across;
      if (plans.size() == 1) return frame_for(extent, {900, 1400}, 1200);
      return frame_for(extent, {across == 1 ? 900.0 : 460.0, 1860.0 / static_cast<double>(across)},
                       std::clamp(1700.0 / static_cast<double>(down), 320.0, 1100.0));
    };
    const auto zoom = [&](std::size_t across) {
      return std::min(panel_for(across).x / extent.size().x,
                      (panel_for(across).y - 50) / extent.size().y);
    };
    // One below another is for a level that is much wider than it is deep.
    std::size_t columns = plans.size() > 3 || extent.size().x < 2.5 * extent.size().y
                              ? std::min<std::size_t>(plans.size(), 2)
                              : 1;
    for (std::size_t across = 3; across <= std::min<std::size_t>(plans.size(), 4); ++across)
      columns = zoom(across) > 0.9 * zoom(columns) ? across : columns;
    const std::size_t rows = (plans.size() + columns - 1) / columns;
    const Vec2 panel = panel_for(columns);
    Figure figure(scale.answer.empty() ? captions(scale, plans) : answer_captions(scale, plans),
                  {panel.x * static_cast<double>(columns), panel.y * static_cast<double>(rows)});
    for (std::size_t i = 0; i < plans.size(); ++i) {
      const Storey& storey = plans[i].storey();
      const std::string heights =
          storey.z.size() < 1 ? rounded(storey.z.low, 0)
                              : rounded(storey.z.low, 0) + " to " + rounded(storey.z.high, 0);
      Map map(
          figure.canvas(), figure.panel(i, panel), extent,
          storey_name(summary.storeys, static_cast<std::size_t>(&storey - summary.storeys.data())),
          fmt::format("{} at Z {}", area_text(floor.area(storey.spans)), heights));
      plans[i].draw(map, [&](SpanId span) { return scale.colour(span); });
      if (scale.answer.empty()) draw_map_marks(map, plans[i]);
      draw_marks(map, plans[i], scale.marks);
      if (scale.shows_observers) draw_people(map, plans[i]);
      draw_places(map, plans[i], scale.answer.empty());
      plans[i].label_heights(map);
      map.finish();
    }
    return figure.canvas().png();
  }

  [[nodiscard]] std::string draw_left_out() const {
    const Floor& left_out = mapped.left_out;
    const auto pieces = std::span(mapped.largest_left_out)
                            .first(std::min(mapped.largest_left_out.size(), most_numbered));
    Captions text{name + ": floor that is left out",
                  fmt::format("{} is mapped. Another {} could be stood on, but does not seem to be "
                              "reached. All storeys are shown at once.",
                              area_text(floor.area(floor.spans.size())),
                              area_text(floor.area(left_out.spans.size()))),
                  {{"Mapped", Swatch::area, {.fill = colours::pale_sky}},
                   {"Left out", Swatch::hatch, {.fill = colours::vermilion}}},
                  {"If players go there, add --all-floors, or map one piece with --start X,Y,Z. "
                   "The largest:"}};
    for (std::size_t rank = 0; rank < pieces.size(); ++rank) {
      const std::string actor = actor_under(input.level, pieces[rank].middle);
      text.advice.push_back(numbered_line(rank, pieces[rank]) +
                            (actor.empty() ? "" : ", on " + actor));
    }
    Rect whole = extent;
    whole.add(extent_of(left_out));
    Figure figure(text, frame_for(whole, {900, 1100}, 900));
    Map map(figure.canvas(), figure.content(), whole);
    map.shade(floor.grid, [&](std::size_t cell) {
      return floor.first[cell] < floor.first[cell + 1] ? colours::pale_sky : colours::none;
    });
    map.hatch(floor.grid, colours::vermilion,
              [&](std::size_t cell) { return left_out.first[cell] < left_out.first[cell + 1]; });
    for (std::size_t rank = 0; rank < pieces.size(); ++rank)
      map.badge(pieces[rank].middle.xy(), std::to_string(rank + 1));
    map.finish();
    return figure.canvas().png();
  }
};

}  // namespace

std::vector<Attachment> floor_pictures(const SightInput& input, const MappedFloor& floor,
                                       const FloorSummary& summary, const SightResult& result,
                                       std::span<const StoreyPlan> plans,
                                       std::span<const FloorScale> scales,
                                       const RunContext& context) {
  const FloorPages pages{input, floor, summary, result, context.name};

  const std::size_t each = plans.size() == 1 ? 1 : 1 + plans.size();
  std::vector<Attachment> pictures(scales.size() * each + (floor.left_out.spans.empty() ? 0 : 1));
  parallel_for(pictures.size(), context.jobs, [&](std::size_t i) {
    if (i == scales.size() * each) {
      pictures[i] = {"left-out.png", pages.draw_left_out()};
      return;
    }
    const FloorScale& scale = scales[i / each];
    const std::size_t storey = i % each;  // From 1, or 0 for all.
    pictures[i] = storey == 0
                      ? Attachment{scale.file_stem + ".png", pages.draw(scale, plans)}
                      : Attachment{fmt::format("{}-{}.png", scale.file_stem, storey),
                                   pages.draw(scale, std::span(plans).subspan(storey - 1, 1))};
  });
  return pictures;
}

}  // namespace hitcheck::sight
