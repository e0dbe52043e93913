#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "melee/report/advice.h"
#include "melee/report/results.h"
#include "melee/sim/methods.h"

namespace hitcheck::melee {
namespace {

std::string table_line(const std::array<std::string, 9>& cells, std::string_view remark = {}) {
  std::string line = fmt::format("{:>6}  {:<17}", cells[0], cells[1]);
  for (const std::string& cell : std::span(cells).subspan(2)) line += fmt::format("{:>8}", cell);
  return line + (remark.empty() ? "" : "  ") + std::string(remark) + "\n";
}

std::string summary_line(const MeleeInput& input, std::string fps, std::string name,
                         const Summary& summary, bool with_causes, std::string_view remark) {
  const auto cause = [&](int count) { return with_causes ? percent(input.share(count)) : ""; };
  const Tally& worst = summary.worst;
  const bool judged = summary.worst_target.has_value();
  return table_line(
      {std::move(fps), std::move(name), judged ? percent(summary.mean_miss_rate) : "-",
       judged ? percent(input.share(worst.misses())) : "-", cause(worst.window), cause(worst.chord),
       cause(worst.gap), percent(summary.ghost_rate), rounded(summary.checks)},
      remark);
}

std::string method_remark(const MeleeInput& input, const TraceMethod& method) {
  switch (method.type) {
    case TraceMethod::Type::points:
      return fmt::format("{} of radius {}, gaps of {}", method.count, rounded(method.amount),
                         length_text(point_gap(input, method)));
    case TraceMethod::Type::fixed_time:
      return fmt::format("a step every {} ms", rounded(1000 * method.amount));
    case TraceMethod::Type::by_distance:
      return fmt::format("a step every {}", length_text(method.amount));
    default:
      return fmt::format("{} samples a tick", method.count);
  }
}

}  // namespace

std::string details_of(const MeleeInput& input, const MeleeResult& result, const Profile& profile) {
  std::string text = fmt::format(
      "{} hit box, window {} to {} s. Judged: {}.\n", input.hit_box.type_name(),
      rounded(input.window.low, 4), rounded(input.window.high, 4),
      input.reach_map
          ? fmt::format("the {} where it enters a target by {}",
                        area_text(input.reach_map->area_of(static_cast<double>(result.judged))),
                        length_text(input.min_penetration))
          : fmt::format("{} of {} targets", result.judged, input.targets.size()));
  text += fmt::format("\n{:>41}{:>24}\n", "miss rate", "worst by cause");
  text += table_line(
      {"fps", "steps or method", "mean", "worst", "window", "chord", "gap", "ghost", "checks"});
  std::string advice;
  for (std::size_t index = 0; index < result.rates.size(); ++index) {
    const RateResult& rate = result.rates[index];
    const std::string fps = shortest(input.frame_rates[index]);
    for (std::size_t i = 0; i < rate.summaries.size(); ++i) {
      const int steps = input.step_counts[i];
      text += summary_line(input, fps, steps == 0 ? "off" : std::to_string(steps),
                           rate.summaries[i], true,
                           steps == input.hit_box.steps()
                               ? "<- current"
                               : (steps == rate.recommended_steps ? "<- recommended" : ""));
    }
    for (std::size_t i = 0; i < rate.methods.size(); ++i) {
      text += summary_line(input, fps, printable(input.methods[i].name), rate.methods[i], false,
                           method_remark(input, input.methods[i]));
    }
    text += "\n";
    advice +=
        printable(fmt::format("At {} fps: {}", fps, advice_text(input, rate, profile))) + "\n";
  }
  return text + advice;
}

}  // namespace hitcheck::melee
