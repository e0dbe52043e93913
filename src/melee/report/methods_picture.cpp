#include <set>

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "melee/report/advice.h"
#include "melee/report/pictures.h"
#include "melee/report/reach_panels.h"
#include "melee/report/wording.h"

namespace hitcheck::melee {
namespace {

constexpr double picture_width = 1280;
constexpr double label_width = 330;
constexpr double row_height = 30;
constexpr std::size_t most_rates = 3;
constexpr std::size_t most_methods = 8;

constexpr std::array cause_styles{Style{.fill = colours::grey}, Style{.fill = colours::blue},
                                  Style{.fill = colours::vermilion}};

/// A way of tracing, with its results at each frame rate that is shown.
struct MethodRow {
  std::string name;
  std::vector<const Summary*> summaries;
  const std::vector<Tally>* tallies = nullptr;  // At the rate of the maps. Null if it has no map.
  bool is_current = false;
};

std::vector<MethodRow> method_rows(const MeleeInput& input, std::span<const RateResult> rates,
                                   std::size_t mapped) {
  std::vector<MethodRow> rows;
  const int recommended = rates[mapped].recommended_steps.value_or(rates[mapped].useful_steps);
  for (const int steps : std::set{0, input.current_steps, recommended}) {
    const auto index = static_cast<std::size_t>(std::ranges::find(input.step_counts, steps) -
                                                input.step_counts.begin());
    const bool reported = index < input.step_counts.size();
    MethodRow& row = rows.emplace_back(
        MethodRow{steps == 0 ? "one test a tick" : fmt::format("{} blended poses a tick", steps)});
    for (const RateResult& rate : rates)
      row.summaries.push_back(reported
                                  ? &rate.summaries[index]
                                  : &rate.curve[static_cast<std::size_t>(std::max(steps - 1, 0))]);
    if (reported) row.tallies = &rates[mapped].tallies[index];
    row.is_current = !input.uses_method && steps == input.current_steps;
  }
  for (std::size_t i = 0; i < std::min(input.methods.size(), most_methods); ++i) {
    MethodRow& row = rows.emplace_back(MethodRow{method_text(input.methods[i]),
                                                 {},
                                                 &rates[mapped].methods[i].tallies,
                                                 input.uses_method && i == 0});
    for (const RateResult& rate : rates) row.summaries.push_back(&rate.methods[i].summary);
  }
  for (MethodRow& row : rows) row.name += row.is_current ? " (as now)" : "";
  return rows;
}

void draw_bars(Canvas& canvas, Vec2 corner, const MeleeInput& input,
               std::span<const MethodRow> rows) {
  constexpr double text_width = 150;
  const std::size_t rates = rows.front().summaries.size();
  const double column = (picture_width - label_width) / static_cast<double>(rates);
  double longest = 0.01;
  for (const MethodRow& row : rows) {
    for (const Summary* summary : row.summaries) longest = std::max(longest, summary->missed);
  }
  const auto left_of = [&](std::size_t rate) {
    return corner.x + label_width + column * static_cast<double>(rate);
  };
  double y = corner.y + row_height / 2;
  for (std::size_t rate = 0; rate < rates; ++rate)
    canvas.text({left_of(rate), y}, fmt::format("At {} fps", shortest(input.frame_rates[rate])),
                {16, true});
  for (const MethodRow& row : rows) {
    y += row_height;
    if (row.is_current)
      canvas.draw(Rect::sized({corner.x, y - row_height / 2}, {picture_width, row_height}),
                  {.fill = colours::grid});
    canvas.text({corner.x + label_width - 16, y}, shorten(row.name, 44), {14, row.is_current},
                colours::ink, Align::right);
    for (std::size_t rate = 0; rate < rates; ++rate) {
      const Summary& summary = *row.summaries[rate];
      const std::array shares{summary.causes.window, summary.causes.chord, summary.causes.gap};
      double x = left_of(rate);
      canvas.stroke(Polygon{{x, y - row_height / 2}, {x, y + row_height / 2}},
                    {.line = colours::light_grey, .width = 1});
      for (std::size_t cause = 0; cause < shares.size(); ++cause) {
        const double width = shares[cause] / longest * (column - text_width);
        if (width > 0) canvas.draw(Rect::sized({x, y - 9}, {width, 18}), cause_styles[cause]);
        x += width;
      }
      canvas.text({x + 6, y},
                  fmt::format("{}, {} traces", percent(summary.missed), rounded(summary.checks, 0)),
                  {13, false});
    }
  }
}

}  // namespace

std::string methods_picture(const MeleeInput& input, const MeleeResult& result,
                            const RunContext& context) {
  constexpr std::size_t columns = 3;
  const auto rates = std::span(result.rates).first(std::min(result.rates.size(), most_rates));
  std::size_t mapped = (rates.size() - 1) / 2;
  if (rates[mapped].now.missed <= input.max_miss_rate &&
      rates.front().now.missed > input.max_miss_rate)
    mapped = 0;
  const std::string fps = shortest(input.frame_rates[mapped]);
  std::vector<MethodRow> rows = method_rows(input, rates, mapped);
  Captions captions{
      context.name + ": ways of tracing, compared",
      fmt::format(
          "It tests {} from {}. Each bar is the share of swings that touch {} without hitting it, "
          "with the traces that a swing takes.{}",
          hit_box_text(input.hit_box), window_text(input, input.window),
          input.judges_mean() ? "a target in reach" : "the worst target",
          input.reach_map ? fmt::format(" The maps show where, from above, at {} fps.", fps) : ""),
      {{"Bar: at the window's ends", Swatch::area, cause_styles[0]},
       {"Bar: the corner is cut", Swatch::area, cause_styles[1]},
       {"Bar: between two tests", Swatch::area, cause_styles[2]}},
      {fmt::format("At {} fps: {}", fps, advice_text(input, rates[mapped], context.profile))}};
  const double bars_height = row_height * static_cast<double>(rows.size() + 1) + 16;
  if (!input.reach_map) {
    Figure figure(captions, {picture_width, bars_height});
    draw_bars(figure.canvas(), figure.content().low, input, rows);
    return figure.canvas().png();
  }
  std::ranges::copy(ReachPanels::legend(), std::back_inserter(captions.legend));
  const ReachPanels reach(input, *input.reach_map, result);
  const Vec2 panel = Map::frame_size(reach.extent(), picture_width / columns, {260, 380});
  std::vector<MethodRow> mapped_rows;
  std::ranges::copy_if(rows, std::back_inserter(mapped_rows),
                       [](const MethodRow& row) { return row.tallies != nullptr; });
  mapped_rows.resize(std::min(mapped_rows.size(), 2 * columns));
  const std::size_t lines = (mapped_rows.size() + columns - 1) / columns;
  Figure figure(captions, {picture_width, bars_height + panel.y * static_cast<double>(lines)});
  draw_bars(figure.canvas(), figure.content().low, input, rows);
  for (std::size_t i = 0; i < mapped_rows.size(); ++i) {
    const Summary& summary = *mapped_rows[i].summaries[mapped];
    Map map(
        figure.canvas(), Rect::sized(figure.panel(i, panel).low + Vec2{0, bars_height}, panel),
        reach.extent(), mapped_rows[i].name,
        fmt::format("{} missed, {}", percent(summary.missed), cost_text(input, summary.checks)));
    reach.draw(map, *mapped_rows[i].tallies);
  }
  return figure.canvas().png();
}

}  // namespace hitcheck::melee
