#include "projection/picture.h"

#include <set>

#include <fmt/core.h>

#include "core/numbers.h"
#include "plot/map.h"

namespace hitcheck::projection {
namespace {

constexpr Style body_style{
    .fill = colours::light_grey.faded(0.6), .line = colours::grey, .width = 1};
constexpr Style mismatched_style{
    .fill = colours::light_grey.faded(0.6), .line = colours::ink, .width = 1.3};
constexpr Style other_view_style{.line = colours::grey, .width = 1, .dashed = true};
constexpr Style camera_style{.fill = colours::orange, .line = colours::ink};
constexpr Style looks_hit_style{.fill = colours::vermilion, .line = colours::vermilion, .width = 2};
constexpr Style looks_clear_style{.fill = colours::blue, .line = colours::blue, .width = 2};

constexpr std::size_t few_bodies = 30;  // Up to this many, each is named and shown in both views.

using ViewOf = Polygon Outlines::*;

void draw_pairs(Map& map, const Comparison& comparison, ViewOf view, Verdict verdict,
                const Style& style) {
  std::vector<Polygon> overlaps;
  std::vector<Polygon> links;
  for (const Pair& pair : comparison.mismatches) {
    if (pair.verdict != verdict) continue;
    const Polygon& first = comparison.outlines[pair.first].*view;
    const Polygon& second = comparison.outlines[pair.second].*view;
    if ((verdict == Verdict::looks_hit_but_misses) == (view == &Outlines::perspective)) {
      overlaps.push_back(clipped(first, second));
    } else {
      links.push_back({Rect::around(first).centre(), Rect::around(second).centre()});
    }
  }
  map.draw(overlaps, style);
  map.stroke(links, style);
}

void draw_view(Map& map, const Stage& stage, const Comparison& comparison, ViewOf view,
               ViewOf other_view) {
  std::set<std::size_t> mismatched;
  std::set<std::size_t> named;
  for (const Pair& pair : comparison.mismatches) {
    mismatched.insert({pair.first, pair.second});
    if (named.size() < 8) named.insert({pair.first, pair.second});
  }
  const bool few = stage.bodies.size() <= few_bodies;
  std::vector<Polygon> plain;
  std::vector<Polygon> marked;
  for (std::size_t body = 0; body < stage.bodies.size(); ++body) {
    const Polygon& outline = comparison.outlines[body].*view;
    if (outline.empty()) continue;
    (mismatched.contains(body) ? marked : plain).push_back(outline);
    if (few) map.draw(comparison.outlines[body].*other_view, other_view_style);
    if (few || named.contains(body)) {
      map.label(Rect::around(outline), stage.bodies[body].name,
                mismatched.contains(body) ? colours::ink : colours::quiet_ink);
    }
  }
  map.draw(plain, body_style);
  map.draw(marked, mismatched_style);
  draw_pairs(map, comparison, view, Verdict::looks_hit_but_misses, looks_hit_style);
  draw_pairs(map, comparison, view, Verdict::hits_but_looks_clear, looks_clear_style);
  map.dot(stage.camera.xy(), camera_style);
  map.finish();
}

}  // namespace

std::string mismatch_picture(const Stage& stage, const Comparison& comparison,
                             const AnalysisOutput& output, std::string_view scenario) {
  Rect extent;
  Rect seen;
  for (const Outlines& outlines : comparison.outlines) {
    extent.add(Rect::around(outlines.orthographic));
    seen.add(Rect::around(outlines.perspective));
  }
  // A body just below the camera is drawn without bound, and must not shrink all the others.
  if (!seen.empty())
    extent.add(
        Rect::around(clipped(corners_of(seen), corners_of(extent.grown(length(extent.size()))))));
  const Vec2 panel = Map::frame_size(extent, 800, {400, 900});
  Captions captions{
      fmt::format("{}: what collides against what the player sees", scenario),
      output.headline +
          " A mismatched pair is filled where it overlaps, and joined by a line where it is apart.",
      {{"Looks hit, but misses", Swatch::area, looks_hit_style},
       {"Hits, but looks clear", Swatch::area, looks_clear_style},
       {"Body", Swatch::area, body_style},
       {"Body in a mismatch", Swatch::area, mismatched_style},
       {"Point below the camera", Swatch::dot, camera_style}},
      advice_from(output.findings)};
  if (stage.bodies.size() <= few_bodies)
    captions.legend.push_back({"Its place in the other view", Swatch::area, other_view_style});
  Figure figure(captions, {2 * panel.x, panel.y});
  Map collided(
      figure.canvas(), figure.panel(0, panel), extent, "What the game collides",
      fmt::format("Orthographic footprints on the plane Z = {} cm", rounded(stage.plane_z)));
  draw_view(collided, stage, comparison, &Outlines::orthographic, &Outlines::perspective);
  Map shown(figure.canvas(), figure.panel(1, panel), extent, "What the player sees",
            fmt::format("Perspective outlines from a camera {} above that plane",
                        length_text(stage.camera.z - stage.plane_z)));
  draw_view(shown, stage, comparison, &Outlines::perspective, &Outlines::orthographic);
  return figure.canvas().png();
}

}  // namespace hitcheck::projection
