#include <fmt/core.h>

#include "combat/report/pictures.h"
#include "combat/report/wording.h"
#include "core/numbers.h"
#include "plot/chart.h"

namespace hitcheck::combat {
namespace {

constexpr Style median_line{.line = colours::ink, .width = 1.5, .dashed = true};

using Measure = Distribution TeamTotals::*;

struct Bins {
  double start = 0;
  double width = 1;
  std::size_t count = 0;
  [[nodiscard]] double edge(std::size_t bin) const {
    return start + width * static_cast<double>(bin);
  }
};

Bins bins_for(std::span<const Totals> variants, Measure measure) {
  Interval range{infinity, -infinity};
  for (const Totals& totals : variants) {
    for (const TeamTotals& team : totals.teams) {
      const Distribution& values = team.*measure;
      if (values.moments().count() > 0)
        range = {std::min(range.low, values.min()), std::max(range.high, values.max())};
    }
  }
  const double width = round_step(std::max({range.size() / 70, std::abs(range.high) / 200, 0.01}));
  const double start = width * (range.low >= 0 ? std::max(std::floor(range.low / width) - 3, 0.0)
                                               : std::floor(range.low / width));
  return {start, width, static_cast<std::size_t>((range.high - start) / width) + 4};
}

/// By team, then bin: the percentage of fights. Only one team wins each, so times are stacked.
std::vector<std::vector<double>> stacked(const Totals& totals, Measure measure, const Bins& bins) {
  std::vector<std::vector<double>> tops;
  std::vector<double> top(bins.count);
  for (const TeamTotals& team : totals.teams) {
    for (const auto& [value, count] : (team.*measure).clusters())
      top[std::min(static_cast<std::size_t>((value - bins.start) / bins.width + 1e-6),
                   bins.count - 1)] += 100 * count / static_cast<double>(totals.fights);
    tops.push_back(top);
    if (measure != &TeamTotals::time_to_win) std::ranges::fill(top, 0);
  }
  return tops;
}

void draw_bars(Canvas& canvas, const Chart& chart, const Bins& bins,
               std::span<const std::vector<double>> tops, double opacity) {
  for (std::size_t team = tops.size(); team-- > 0;) {
    for (std::size_t bin = 0; bin < bins.count; ++bin) {
      Rect bar = chart.pixels({bins.edge(bin), bins.edge(bin + 1)}, {0, tops[team][bin]});
      bar.high.x -= 1;
      if (tops[team][bin] > 0) canvas.draw(bar, {.fill = team_colour(team).faded(opacity)});
    }
  }
}

}  // namespace

std::string distribution_picture(const CombatInput& input, const CombatResult& result,
                                 const std::string& name) {
  const std::span variants =
      std::span(result.totals).first(std::min<std::size_t>(result.totals.size(), 8));
  const bool kills =
      std::ranges::any_of(variants, [](const Totals& totals) { return totals.fastest != 0; });
  const Measure measure = kills ? &TeamTotals::time_to_win : &TeamTotals::damage_per_second;
  const Bins bins = bins_for(variants, measure);
  double highest = 1;
  for (const Totals& totals : variants) {
    for (const std::vector<double>& top : stacked(totals, measure, bins))
      highest = std::max(highest, std::ranges::max(top));
  }

  Captions captions{fmt::format("{}: {}", name, kills ? "time to kill" : "damage per second"),
                    headline_of(input, result),
                    team_legend(input.base(), kills ? "Won by" : "Team")};
  if (kills) captions.legend.push_back({"Median", Swatch::line, median_line});

  const Vec2 panel{1100, variants.size() == 1 ? 440.0 : 250.0};
  Figure figure(captions, {panel.x, panel.y * static_cast<double>(variants.size())});
  for (std::size_t i = 0; i < variants.size(); ++i) {
    const std::string heading =
        fmt::format("{}. {}", i == 0 ? "As written" : input.variants[i].name,
                    outcome_text(input.variants[i].setup, variants[i]));
    Chart chart(
        figure.canvas(), figure.panel(i, panel), variants.size() == 1 ? "" : heading,
        {{bins.start, bins.edge(bins.count)}, kills ? "Time to kill (s)" : "Damage per second"},
        {{0, highest * 1.05}, "% of fights"});
    draw_bars(figure.canvas(), chart, bins, stacked(variants[i], measure, bins), kills ? 1 : 0.6);
    if (variants[i].fastest == 0) continue;
    const double median = variants[i].time_to_kill.percentile(0.5);
    chart.line({{median, 0}, {median, highest * 1.05}}, median_line);
  }
  return figure.canvas().png();
}

}  // namespace hitcheck::combat
