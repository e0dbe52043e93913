#include <fmt/core.h>

#include "core/numbers.h"
#include "melee/report/advice.h"
#include "melee/report/pictures.h"
#include "plot/line_chart.h"

namespace hitcheck::melee {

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
  if (input.hit_box.steps() <= last && !input.uses_method)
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
