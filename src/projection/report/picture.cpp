#include "projection/report/picture.h"

#include <set>

#include <fmt/core.h>

#include "core/numbers.h"
#include "geometry/polygon_union.h"
#include "plot/map.h"

namespace hitcheck::projection {
namespace {

constexpr Style body_style{
    .fill = colours::light_grey.faded(0.6), .line = colours::grey, .width = 1};
constexpr Style mismatched_style{
    .fill = colours::light_grey.faded(0.6), .line = colours::ink, .width = 1.3};
constexpr Style other_view_style{.line = colours::grey, .width = 1, .dashed = true};
constexpr Style camera_style{.fill = colours::orange, .line = colours::ink};
constexpr Style screen_style{.line = colours::orange, .width = 1.5, .dashed = true};
constexpr Style looks_hit_style{.fill = colours::vermilion, .line = colours::vermilion, .width = 2};
constexpr Style looks_clear_style{.fill = colours::blue, .line = colours::blue, .width = 2};

constexpr std::size_t few_bodies = 30;    // Up to this many, each is named and shown in both views.
constexpr std::size_t many_bodies = 300;  // Past this many, only a part of the plane is shown.

struct Moment {
  const ProjectionInput& input;
  Camera camera;
  std::vector<Outlines> outlines;
  std::vector<Mismatch> mismatches;
};

void add_shared_area(const Outline& a, const Outline& b, std::vector<Polygon>& shared) {
  for (const Polygon& one : a.pieces) {
    for (std::size_t j = 0; j < b.pieces.size() && Rect::around(one).overlaps(b.bounds); ++j) {
      if (b.pieces[j].size() < 3 ||
          (!b.piece_bounds.empty() && !b.piece_bounds[j].overlaps(Rect::around(one))))
        continue;
      if (Polygon part = clipped(one, b.pieces[j]); !part.empty())
        shared.push_back(std::move(part));
    }
  }
}

void draw_pairs(Map& map, const Moment& moment, View view, MismatchType type, const Style& style) {
  std::vector<Polygon> overlaps;
  std::vector<Polygon> links;
  for (const Mismatch& mismatch : moment.mismatches) {
    const Outline& first = moment.outlines[mismatch.bodies.first].*view;
    const Outline& second = moment.outlines[mismatch.bodies.second].*view;
    if (mismatch.type != type || !first.bounds.overlaps(map.world())) continue;
    if ((type == MismatchType::looks_hit_but_misses) == (view == &Outlines::perspective)) {
      add_shared_area(first, second, overlaps);
    } else if (!second.empty()) {
      const Segment2 link = gap_between(first, second).link;
      links.push_back({link.a, link.b});
    }
  }
  map.draw(overlaps, style);
  map.stroke(links, {.line = style.line, .width = 3});
}

void draw_view(Map& map, const Moment& moment, View view, View other_view) {
  std::set<std::size_t> mismatched;
  std::set<std::size_t> named;
  for (const auto& mismatch : moment.mismatches) {
    mismatched.insert({mismatch.bodies.first, mismatch.bodies.second});
    if (named.size() < 8) named.insert({mismatch.bodies.first, mismatch.bodies.second});
  }
  const bool few = moment.outlines.size() <= few_bodies;
  for (std::size_t body = 0; body < moment.outlines.size(); ++body) {
    const Outline& outline = moment.outlines[body].*view;
    if (!outline.bounds.overlaps(map.world())) continue;
    const Style& style = mismatched.contains(body) ? mismatched_style : body_style;
    map.draw(outline.pieces, {.fill = style.fill});
    map.draw(union_of(outline.pieces), {.line = style.line, .width = style.width});
    if (few) map.draw(union_of((moment.outlines[body].*other_view).pieces), other_view_style);
    if (few || named.contains(body))
      map.label(outline.bounds, moment.input.bodies[body].name,
                mismatched.contains(body) ? colours::ink : colours::quiet_ink);
  }
  draw_pairs(map, moment, view, MismatchType::looks_hit_but_misses, looks_hit_style);
  draw_pairs(map, moment, view, MismatchType::hits_but_looks_clear, looks_clear_style);
  Polygon screen;
  for (const Vec2 corner : corners_of({{}, moment.camera.resolution})) {
    if (const auto point = moment.camera.point_at(corner)) screen.push_back(*point);
  }
  map.draw(screen, screen_style);
  map.dot(moment.camera.location.xy(), camera_style);
  map.finish();
}

Rect shown_extent(const Moment& moment) {
  Rect extent;
  Rect seen;
  for (const Outlines& outlines : moment.outlines) {
    extent.add(outlines.orthographic.bounds);
    seen.add(outlines.perspective.bounds);
  }
  if (moment.outlines.size() > many_bodies && !moment.mismatches.empty()) {
    const auto [a, b] = moment.mismatches.front().link;
    return Rect::around(std::array{a, b})
        .grown(length(extent.size()) * std::sqrt(20 / static_cast<double>(moment.outlines.size())));
  }
  // A body just below the camera is drawn without bound, and must not shrink all the others.
  if (!seen.empty())
    extent.add(
        Rect::around(clipped(corners_of(seen), corners_of(extent.grown(length(extent.size()))))));
  return extent;
}

}  // namespace

std::string mismatch_picture(const ProjectionInput& input, const Comparison& comparison,
                             const AnalysisOutput& output, const RunContext& context) {
  const double time = comparison.mismatches.empty() ? 0 : comparison.mismatches.front().time;
  Moment moment{input, input.camera_at(time), outlines_at(input, time, context.jobs)};
  std::ranges::copy_if(comparison.mismatches, std::back_inserter(moment.mismatches),
                       [&](const Mismatch& mismatch) { return mismatch.interval.holds(time); });
  const Rect extent = shown_extent(moment);
  const Vec2 panel = Map::frame_size(extent, 800, {400, 900});
  Captions captions{
      fmt::format("{}: what collides against what the player sees{}", context.name,
                  input.times.size() > 1 ? fmt::format(", at {} s", rounded(time, 3)) : ""),
      output.headline +
          " A mismatched pair is filled where it overlaps, and joined by a line where it is "
          "apart." +
          (input.bodies.size() > many_bodies && !moment.mismatches.empty()
               ? " Only the part around the largest is shown."
               : ""),
      {{"Looks hit, but misses", Swatch::area, looks_hit_style},
       {"Hits, but looks clear", Swatch::area, looks_clear_style},
       {"Body", Swatch::area, body_style},
       {"Body in a mismatch", Swatch::area, mismatched_style},
       {"Point nearest the camera", Swatch::dot, camera_style},
       {"Edge of the screen", Swatch::line, screen_style}},
      advice_from(output.findings)};
  if (input.bodies.size() <= few_bodies)
    captions.legend.push_back({"Its place in the other view", Swatch::area, other_view_style});
  Figure figure(captions, {2 * panel.x, panel.y});
  const MapAxes axes = MapAxes::along(input.plane.axes.x, input.plane.axes.y);
  Map collided(figure.canvas(), figure.panel(0, panel), extent, "What the game collides",
               "Orthographic footprints on the gameplay plane", axes);
  draw_view(collided, moment, &Outlines::orthographic, &Outlines::perspective);
  Map shown(figure.canvas(), figure.panel(1, panel), extent, "What the player sees",
            fmt::format("Perspective outlines from a camera {} off that plane",
                        length_text(moment.camera.location.z)),
            axes);
  draw_view(shown, moment, &Outlines::perspective, &Outlines::orthographic);
  return figure.canvas().png();
}

}  // namespace hitcheck::projection
