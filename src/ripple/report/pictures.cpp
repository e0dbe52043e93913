#include "ripple/report/pictures.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "plot/chart.h"
#include "plot/map.h"
#include "ripple/report/top_view.h"

namespace hitcheck::ripple {
namespace {

constexpr Style impact_style{.fill = colours::orange, .line = colours::ink};
constexpr Style whole_wave_style{.fill = colours::sky, .line = colours::paper, .width = 1};
constexpr Style cut_wave_style{.fill = colours::vermilion, .line = colours::paper, .width = 1};

Colour level_colour(double share) {
  return share <= 1e-9 ? colours::light_grey : scale_colour(0.08 + 0.92 * std::min(share, 1.0));
}

std::vector<LegendEntry> level_legend(std::string_view what, double most, std::string_view unit) {
  std::vector<LegendEntry> legend{
      {fmt::format("No {}", what), Swatch::area, {.fill = colours::light_grey}}};
  for (const double share : {0.25, 0.5, 0.75, 1.0})
    legend.push_back({fmt::format("{}{}", rounded(share * most, 2), unit),
                      Swatch::area,
                      {.fill = level_colour(share)}});
  return legend;
}

/// `share_of` takes a sample of the surface.
template <class Share>
void shade_surface(Map& map, const TopView& view, Share share_of) {
  std::vector<Colour> cells(view.samples.size(), colours::none);
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    if (view.samples[cell].height > -infinity)
      cells[cell] = level_colour(share_of(view.samples[cell]));
  }
  map.shade(view.grid, [&](std::size_t cell) { return cells[cell]; });
}

std::vector<double> frame_times_of(const RippleInput& input, const RippleResult& result) {
  if (!input.frames.empty()) return input.frames;
  if (result.waves.empty()) return {0};
  const double end = std::ranges::max_element(result.waves, {}, &WaveLife::end)->end;
  std::vector<double> times(6);
  for (std::size_t i = 0; i < times.size(); ++i)
    times[i] = mix(result.impacts.front().time, end, (static_cast<double>(i) + 0.4) / 7);
  return times;
}

std::string strip_picture(const RippleInput& input, const RippleResult& result, const TopView& view,
                          Captions captions) {
  const std::vector<double> times = frame_times_of(input, result);
  std::vector<std::vector<double>> lifts;
  double most = std::max(std::abs(input.shader.amplitude) / 4, 1e-9);
  for (const double time : times) {
    const Waves waves(input.shader, result.impacts, time);
    std::vector<double>& frame = lifts.emplace_back();
    for (const Vec3 vertex : input.surface_mesh.mesh().vertices)
      most = std::max(most, frame.emplace_back(std::abs(waves.lift_at(vertex))));
  }
  captions.legend = level_legend("lift", most, " cm");
  captions.legend.push_back({"Source of a running wave, on this side", Swatch::dot, impact_style});
  const Vec2 panel = Map::frame_size(
      view.grid.bounds(), times.size() < 3 ? 900.0 / static_cast<double>(times.size()) : 440,
      {280, 640});
  const std::size_t rows = (times.size() + 2) / 3;
  Figure figure(captions, {panel.x * static_cast<double>(std::min<std::size_t>(times.size(), 3)),
                           panel.y * static_cast<double>(rows)});
  for (std::size_t i = 0; i < times.size(); ++i) {
    const Waves waves(input.shader, result.impacts, times[i]);
    Map map(
        figure.canvas(), figure.panel(i, panel), view.grid.bounds(), rounded(times[i], 3) + " s",
        fmt::format("{} of {} in use", waves.running().size(), counted(input.shader.slots, "slot")),
        MapAxes::along(view.axes.x, view.axes.y));
    shade_surface(map, view, [&](const TopView::Sample& at) {
      return dot(at.weights, {lifts[i][at.face[0]], lifts[i][at.face[1]], lifts[i][at.face[2]]}) /
             most;
    });
    for (const Waves::Wave& wave : waves.running()) {
      const auto cell = view.grid.cell_at(view.flat(wave.point));
      if (cell && dot(wave.point, view.axes.z) > view.samples[*cell].height - 40 * view.grid.cell)
        map.dot(view.flat(wave.point), impact_style);
    }
    map.finish();
  }
  return figure.canvas().png();
}

std::string slots_picture(const RippleInput& input, const RippleResult& result, Captions captions) {
  const std::size_t slots = input.shader.slots;
  const auto used = static_cast<double>(std::min(slots, result.waves.size()));
  captions.legend = {{"A wave that runs its course", Swatch::area, whole_wave_style},
                     {"A wave that vanishes when its slot is taken", Swatch::area, cut_wave_style}};
  Figure figure(captions, {1000, std::clamp(100 + 34 * used, 220.0, 700.0)});
  const Chart chart(
      figure.canvas(), figure.content(), "",
      {{0, std::ranges::max_element(result.waves, {}, &WaveLife::end)->end}, "Time (s)"},
      {{-0.5, used - 0.5}, "Slot", 0, 1});
  for (std::size_t k = 0; k < result.waves.size(); ++k) {
    const WaveLife& wave = result.waves[k];
    const auto slot = static_cast<double>(k % slots);
    figure.canvas().draw(chart.pixels({wave.impact.time, wave.overwritten_at.value_or(wave.end)},
                                      {slot - 0.35, slot + 0.35}, 2),
                         wave.overwritten_at ? cut_wave_style : whole_wave_style);
  }
  return figure.canvas().png();
}

std::string glow_picture(const RippleInput& input, const GlowBand& band, const TopView& view,
                         std::string_view scenario) {
  const double most = std::max(band.peak, 0.01);
  Figure figure({fmt::format("{}: glow where the surface meets the level", scenario),
                 fmt::format("At time 0, {} of the surface glows, by up to {}.",
                             percent(band.share), rounded(band.peak, 2)),
                 level_legend("glow", most, "")},
                Map::frame_size(view.grid.bounds(), 800, {400, 760}));
  Map map(figure.canvas(), figure.content(), view.grid.bounds(), {}, {},
          MapAxes::along(view.axes.x, view.axes.y));
  shade_surface(map, view, [&](const TopView::Sample& at) {
    const auto [a, b, c] = input.surface_mesh.mesh().triangle(at.face);
    return glow_at(input, Axes{a, b, c} * at.weights, 0) / most;
  });
  map.finish();
  return figure.canvas().png();
}

}  // namespace

std::vector<Attachment> pictures_of(const RippleInput& input, const RippleResult& result,
                                    const AnalysisOutput& output, std::string_view scenario) {
  const TopView view(input.surface_mesh.mesh());
  Captions captions{fmt::format("{}: lift over time, in the surface's own space", scenario),
                    output.headline,
                    {},
                    advice_from(output.findings)};
  std::vector<Attachment> pictures{{"ripples.png", strip_picture(input, result, view, captions)}};
  captions.title = fmt::format("{}: what each slot holds", scenario);
  if (!result.waves.empty())
    pictures.push_back({"slots.png", slots_picture(input, result, captions)});
  if (result.glow)
    pictures.push_back({"glow.png", glow_picture(input, *result.glow, view, scenario)});
  return pictures;
}

}  // namespace hitcheck::ripple
