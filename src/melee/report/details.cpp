#include <fmt/core.h>

#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "melee/report/advice.h"
#include "melee/report/results.h"
#include "melee/report/wording.h"
#include "melee/sim/methods.h"

namespace hitcheck::melee {
namespace {

std::string table_line(const std::array<std::string, 9>& cells, std::string_view remark = {}) {
  std::string line = fmt::format("{:>6}  {:<17}", cells[0], cells[1]);
  for (const std::string& cell : std::span(cells).subspan(2)) line += fmt::format("{:>8}", cell);
  return line + (remark.empty() ? "" : "  ") + std::string(remark) + "\n";
}

std::string summary_line(const MeleeInput& input, std::string fps, std::string name,
                         const Summary& summary, std::string_view remark) {
  const bool judged = summary.worst_target.has_value();
  const auto& [window, chord, gap] = summary.causes;
  return table_line(
      {std::move(fps), std::move(name), judged ? percent(summary.mean_miss_rate) : "-",
       judged ? percent(input.share(summary.worst.misses())) : "-", percent(window), percent(chord),
       percent(gap), percent(summary.ghost_rate), rounded(summary.checks)},
      remark);
}

std::string method_remark(const MeleeInput& input, const TraceMethod& method) {
  std::string remark = method_text(method);
  if (method.type == TraceMethod::Type::points && method.count > 1)
    remark += ", gaps of " + length_text(point_gap(input, method));
  return input.uses_method && &method == input.methods.data() ? "<- current: " + remark : remark;
}

std::string origin_lines(const MeleeInput& input) {
  std::string text;
  for (const auto& [part, name] : input.origin) {
    if (!name.empty()) text += fmt::format("  {:<11}{}\n", part, printable(name));
  }
  if (input.play_rate != 1)
    text += fmt::format("  {:<11}{}\n", "play rate", rounded(input.play_rate, 3));
  return text.empty() ? text : text + "\n";
}

/// For the frame rate in the middle of the list.
std::string other_methods(const MeleeInput& input, const MeleeResult& result) {
  const std::size_t rate = (result.rates.size() - 1) / 2;
  std::string text;
  for (std::size_t i = input.uses_method ? 1 : 0; i < input.methods.size() && result.judged > 0;
       ++i) {
    text += printable(fmt::format("  {}: {}", input.methods[i].name,
                                  method_advice(input, result.rates[rate].methods[i]))) +
            "\n";
  }
  return text.empty() ? text
                      : fmt::format("The other methods, at {} fps:\n{}\n",
                                    shortest(input.frame_rates[rate]), text);
}

}  // namespace

std::string details_of(const MeleeInput& input, const MeleeResult& result, const Profile& profile) {
  std::string text =
      origin_lines(input) +
      fmt::format(
          "It tests {}, {}. Judged: {}.\n", hit_box_text(input.hit_box),
          input.window.size() == 0
              ? fmt::format("once at {} s", rounded(input.window.low * input.play_rate, 4))
              : "from " + window_text(input, input.window),
          input.reach_map
              ? fmt::format("the {} where it enters a target by {}",
                            area_text(input.reach_map->area_of(static_cast<double>(result.judged))),
                            length_text(input.min_penetration))
              : fmt::format("{} of {} targets", result.judged, input.targets.size()));
  text += fmt::format("\n{:>41}{:>24}\n", "miss rate",
                      input.judges_mean() ? "mean by cause" : "worst by cause");
  text += table_line(
      {"fps", "steps or method", "mean", "worst", "window", "chord", "gap", "ghost", "traces"});
  std::string advice;
  for (std::size_t index = 0; index < result.rates.size(); ++index) {
    const RateResult& rate = result.rates[index];
    const std::string fps = shortest(input.frame_rates[index]);
    for (std::size_t i = 0; i < rate.summaries.size(); ++i) {
      const int steps = input.step_counts[i];
      text +=
          summary_line(input, fps, steps == 0 ? "off" : std::to_string(steps), rate.summaries[i],
                       steps == input.hit_box.steps() && !input.uses_method
                           ? "<- current"
                           : (steps == rate.recommended_steps ? "<- recommended" : ""));
    }
    for (std::size_t i = 0; i < rate.methods.size(); ++i) {
      text += summary_line(input, fps, printable(input.methods[i].name), rate.methods[i].summary,
                           method_remark(input, input.methods[i]));
    }
    text += "\n";
    advice +=
        printable(fmt::format("At {} fps: {}", fps, advice_text(input, rate, profile))) + "\n";
  }
  return text + other_methods(input, result) + advice;
}

}  // namespace hitcheck::melee
