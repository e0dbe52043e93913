#include <fmt/core.h>

#include "core/numbers.h"
#include "melee/report/advice.h"
#include "melee/report/pictures.h"
#include "plot/line_chart.h"
#include "plot/map.h"

namespace hitcheck::melee {
namespace {

/// Each band of the colour scale, by its largest miss rate.
constexpr auto miss_bands = std::to_array<Named<double>>({{"Never missed", 0},
                                                          {"Missed in up to 10% of swings", 0.1},
                                                          {"to 25%", 0.25},
                                                          {"to 50%", 0.5},
                                                          {"to 75%", 0.75},
                                                          {"to 100%", 1}});

constexpr Colour ghost_colour = colours::purple;
constexpr Style rim_style{.line = colours::ink, .width = 1.2};
constexpr Style attacker_style{.fill = colours::orange, .line = colours::ink};
constexpr Style tip_style{.line = colours::vermilion, .width = 1.5, .dashed = true};

Colour miss_colour(double rate) {
  return scale_colour(
      static_cast<double>(std::ranges::lower_bound(miss_bands, rate, {}, &Named<double>::value) -
                          miss_bands.begin()) /
      (miss_bands.size() - 1));
}

/// The edges between cells that are touched and cells that are not.
std::vector<Polygon> rim_of(const Grid& grid, const MeleeResult& result) {
  std::vector<Polygon> edges;
  for (std::size_t cell = 0; cell < grid.size(); ++cell) {
    if (!result.targets[cell].first_contact) continue;
    for (const Vec2 side : {Vec2{1, 0}, Vec2{0, 1}, Vec2{-1, 0}, Vec2{0, -1}}) {
      const auto next = grid.cell_at(grid.centre(cell) + side * grid.cell);
      const Vec2 middle = grid.centre(cell) + side * (grid.cell / 2);
      if (!next || !result.targets[*next].first_contact)
        edges.push_back({middle - perpendicular(side) * (grid.cell / 2),
                         middle + perpendicular(side) * (grid.cell / 2)});
    }
  }
  return edges;
}

}  // namespace

std::string reach_picture(const MeleeInput& input, const Grid& grid, const MeleeResult& result,
                          std::size_t rate, const RunContext& context) {
  const RateResult& own = result.rates[rate];
  const std::vector<Polygon> rim = rim_of(grid, result);
  Polygon tip;
  for (int i = 0; i <= 200; ++i)
    tip.push_back(input.swing->at(mix(input.window.low, input.window.high, i / 200.0)).end.xy());
  Rect extent = Rect::around(tip);
  extent.add(input.attacker_at(input.window.low));
  for (const Polygon& edge : rim) extent.add(Rect::around(edge));

  const std::size_t panels = std::min<std::size_t>(input.step_counts.size(), 12);
  const std::size_t columns =
      panels <= 4 ? std::min<std::size_t>(panels, panels == 3 ? 3 : 2) : (panels <= 6 ? 3 : 4);
  const double width = columns == 1 ? 1100 : 1720;
  const Vec2 panel = Map::frame_size(extent, width / static_cast<double>(columns), {300, 900});
  Captions captions{fmt::format("{}: where the swing misses at {} fps", context.name,
                                shortest(input.frame_rates[rate])),
                    fmt::format("A target stands on each point in turn, seen from above. Figures "
                                "leave out the rim, where the swing enters it by less than {}.",
                                length_text(input.min_penetration)),
                    {},
                    {advice_text(input, own, context.profile)}};
  for (const auto& [name, most] : miss_bands)
    captions.legend.push_back({std::string(name), Swatch::area, {.fill = miss_colour(most)}});
  captions.legend.insert(captions.legend.end(),
                         {{"Hit, though not touched", Swatch::area, {.fill = ghost_colour}},
                          {"True reach", Swatch::line, rim_style},
                          {"Weapon's end", Swatch::line, tip_style},
                          {"Attacker", Swatch::dot, attacker_style}});
  const std::size_t rows = (panels + columns - 1) / columns;
  Figure figure(captions, {width, panel.y * static_cast<double>(rows)});
  for (std::size_t i = 0; i < panels; ++i) {
    const int steps = input.step_counts[i];
    const Summary& summary = own.summaries[i];
    Map map(figure.canvas(), figure.panel(i, panel), extent,
            fmt::format("With {}{}", steps_text(steps),
                        steps == input.hit_box.steps() ? " (as now)" : ""),
            fmt::format("Missed: {} on average, {} at worst", percent(summary.mean_miss_rate),
                        percent(input.share(summary.worst.misses()))));
    map.shade(grid, [&](std::size_t cell) {
      const Tally& tally = own.tallies[i][cell];
      if (result.targets[cell].first_contact) return miss_colour(input.share(tally.misses()));
      return tally.ghosts == 0 ? colours::none
                               : ghost_colour.faded(0.3 + 0.7 * input.share(tally.ghosts));
    });
    map.stroke(rim, rim_style);
    draw_walls(map, input);
    map.stroke(tip, tip_style);
    map.dot(input.attacker_at(input.window.low), attacker_style);
    map.label(tip.front(), "start", colours::vermilion);
    map.finish();
  }
  return figure.canvas().png();
}

std::string miss_rate_chart(const MeleeInput& input, const MeleeResult& result,
                            const RunContext& context) {
  int last = std::clamp(std::ranges::max(input.step_counts), 8, most_steps);
  for (const RateResult& rate : result.rates)
    last = std::max(last, rate.recommended_steps.value_or(0));
  LineChart worst{.heading = "Worst target", .x_title = "Interpolation steps"};
  LineChart mean{.heading = "Mean over targets", .x_title = worst.x_title};
  Captions captions{context.name + ": miss rate against interpolation steps",
                    "The share of swings that touch a target without hitting it. A line that "
                    "levels out above 0 needs more than steps."};
  for (int steps = 0; steps <= last; steps += steps == 0 ? 2 : 1)
    worst.x_labels.push_back(steps == 0 ? "off" : std::to_string(steps));
  mean.x_labels = worst.x_labels;
  if (input.hit_box.steps() <= last)
    worst.marked = mean.marked = static_cast<std::size_t>(std::max(input.hit_box.steps() - 1, 0));
  for (std::size_t rate = 0; rate < result.rates.size(); ++rate) {
    const std::string fps = shortest(input.frame_rates[rate]) + " fps";
    worst.lines.emplace_back();
    mean.lines.emplace_back();
    for (const Summary& summary :
         std::span(result.rates[rate].curve).first(worst.x_labels.size())) {
      worst.lines.back().push_back(input.share(summary.worst.misses()));
      mean.lines.back().push_back(summary.mean_miss_rate);
    }
    captions.legend.push_back({fps, Swatch::line, series_style(rate)});
    captions.advice.push_back(
        fmt::format("At {}: {}", fps, advice_text(input, result.rates[rate], context.profile)));
  }
  const Vec2 panel{700, 440};
  Figure figure(captions, {2 * panel.x, panel.y});
  worst.draw(figure.canvas(), figure.panel(0, panel));
  mean.draw(figure.canvas(), figure.panel(1, panel));
  return figure.canvas().png();
}

}  // namespace hitcheck::melee
