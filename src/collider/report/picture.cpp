#include "collider/report/picture.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "geometry/outline.h"
#include "geometry/trig.h"
#include "plot/map.h"

namespace hitcheck::collider {
namespace {

constexpr Style piece_style{.fill = colours::pale_sky, .line = colours::blue, .width = 1};
constexpr Style true_style{.line = colours::ink, .width = 1.5, .dashed = true};
constexpr Style gap_style{.fill = colours::vermilion};
constexpr Style intrusion_style{.fill = colours::orange};
constexpr Style probe_style{.line = colours::quiet_ink, .width = 1.2};
constexpr Style wrong_probe_style{
    .fill = colours::purple.faded(0.4), .line = colours::ink, .width = 1.2};

Polygon along_circle(double radius, Interval angles, int steps) {
  Polygon points;
  for (int i = 0; i <= steps; ++i)
    points.push_back(sincos_degrees(mix(angles.low, angles.high, 1.0 * i / steps)) * radius);
  return points;
}

Interval angles_of(const RingSector& arc, int piece) {
  return {arc.piece_angle() * piece - arc.angle / 2,
          arc.piece_angle() * (piece + 1) - arc.angle / 2};
}

Polygon true_outline(const RingSector& arc, Interval angles) {
  Polygon outline = along_circle(arc.outer, angles, 720);
  std::ranges::copy(along_circle(arc.inner, {angles.high, angles.low}, 720),
                    std::back_inserter(outline));
  return outline;
}

void draw_arc(Map& map, const RingSector& arc) {
  map.draw(arc.bases(), piece_style);
  for (const auto& [radius, style] :
       {std::pair{arc.outer, gap_style}, {arc.inner, intrusion_style}}) {
    std::vector<Polygon> slivers;
    slivers.reserve(static_cast<std::size_t>(arc.segments));
    for (int piece = 0; piece < arc.segments; ++piece)
      slivers.push_back(along_circle(radius, angles_of(arc, piece), 32));
    map.draw(slivers, style);
  }
  map.draw(true_outline(arc, {-arc.angle / 2, arc.angle / 2}), true_style);
}

std::vector<Polygon> probe_outline(const Actor& probe, double time) {
  std::vector<Polygon> outlines;
  for (const Convex& piece : convex_pieces(probe.body_at(time)))
    outlines.push_back(footprint(piece, drawn_outline / 10));
  return outlines;
}

void draw_probes(Map& map, const ColliderInput& input, const ColliderResult& result, double time) {
  for (std::size_t i = 0; i < input.probes.size(); ++i) {
    const bool wrong =
        std::ranges::any_of(result.probes[i].disagreements,
                            [&](const Disagreement& found) { return found.interval.holds(time); });
    map.draw(probe_outline(input.probes[i], time), wrong ? wrong_probe_style : probe_style);
    map.label(bounds_of(input.probes[i].body_at(time)).footprint(), input.probes[i].name);
  }
}

}  // namespace

std::string arc_picture(const ColliderInput& input, const ColliderResult& result,
                        const AnalysisOutput& output, std::string_view scenario) {
  Disagreement worst{.time = result.worst_time};
  for (const ProbeResult& probe : result.probes) {
    for (const Disagreement& found : probe.disagreements)
      worst = found.gap > worst.gap ? found : worst;
  }
  const RingSector arc = input.arc_at(worst.time);
  Rect extent = Rect::around(true_outline(arc, {-arc.angle / 2, arc.angle / 2}));
  extent.add(Vec2());
  for (const Actor& probe : input.probes) {
    const Rect bounds = bounds_of(probe.body_at(worst.time)).footprint();
    if (bounds.overlaps(Rect{{}, {}}.grown(2 * arc.outer))) extent.add(bounds);
  }
  Captions captions{
      fmt::format("{}: the pieces against the true arc{}", scenario,
                  input.times.size() > 1 ? fmt::format(", at {} s", rounded(worst.time, 3)) : ""),
      output.headline,
      {{"Convex piece", Swatch::area, piece_style},
       {"True arc", Swatch::line, true_style},
       {"Should collide, but does not", Swatch::area, gap_style},
       {"Collides, but should not", Swatch::area, intrusion_style}},
      advice_from(output.findings)};
  if (!input.probes.empty())
    captions.legend.insert(captions.legend.end(),
                           {{"Probe", Swatch::area, probe_style},
                            {"Probe with a wrong contact", Swatch::area, wrong_probe_style}});
  const Vec2 panel{640, 620};
  Figure figure(captions, {2 * panel.x, panel.y});
  const Rect one_piece = Rect::around(true_outline(arc, angles_of(arc, arc.segments / 2)));
  for (const bool whole : {true, false}) {
    Map map(figure.canvas(), figure.panel(whole ? 0 : 1, panel), whole ? extent : one_piece,
            whole ? "From overhead" : "One piece",
            whole ? fmt::format("{}° from {} to {} cm", rounded(arc.angle), rounded(arc.inner),
                                rounded(arc.outer))
                  : fmt::format("{} cm short outside, {} cm too far inside",
                                rounded(arc.outer_gap(), 2), rounded(arc.inner_intrusion(), 2)));
    draw_arc(map, arc);
    if (whole) draw_probes(map, input, result, worst.time);
    map.finish();
  }
  return figure.canvas().png();
}

}  // namespace hitcheck::collider
