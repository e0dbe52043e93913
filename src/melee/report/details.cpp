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

std::string summary_line(const Study& study, std::string fps, std::string name,
                         const Summary& summary, bool with_causes, std::string_view remark) {
  const auto cause = [&](int count) { return with_causes ? percent(study.share(count)) : ""; };
  const Tally& worst = summary.worst;
  const bool judged = summary.worst_target.has_value();
  return table_line(
      {std::move(fps), std::move(name), judged ? percent(summary.mean_miss_rate) : "-",
       judged ? percent(study.share(worst.misses())) : "-", cause(worst.window), cause(worst.chord),
       cause(worst.gap), percent(summary.ghost_rate), rounded(summary.checks)},
      remark);
}

std::string method_remark(const Study& study, const Method& method) {
  switch (method.type) {
    case Method::Type::points:
      return fmt::format("{} of radius {}, gaps of {}", method.count, rounded(method.amount),
                         length_text(point_gap(study, method)));
    case Method::Type::fixed_time:
      return fmt::format("a step every {} ms", rounded(1000 * method.amount));
    case Method::Type::by_distance:
      return fmt::format("a step every {}", length_text(method.amount));
    default:
      return fmt::format("{} samples a tick", method.count);
  }
}

}  // namespace

std::string details_of(const Study& study, const Outcome& outcome, const Profile& profile) {
  std::string text = fmt::format(
      "{} hit box, window {} to {} s. Judged: {}.\n", study.hit_box.type_name(),
      rounded(study.window.low, 4), rounded(study.window.high, 4),
      study.reach_map
          ? fmt::format("the {} where it enters a target by {}",
                        area_text(study.reach_map->area_of(static_cast<double>(outcome.judged))),
                        length_text(study.min_penetration))
          : fmt::format("{} of {} targets", outcome.judged, study.targets.size()));
  text += fmt::format("\n{:>41}{:>24}\n", "miss rate", "worst by cause");
  text += table_line(
      {"fps", "steps or method", "mean", "worst", "window", "chord", "gap", "ghost", "checks"});
  std::string advice;
  for (std::size_t index = 0; index < outcome.rates.size(); ++index) {
    const RateOutcome& rate = outcome.rates[index];
    const std::string fps = shortest(study.frame_rates[index]);
    for (std::size_t i = 0; i < rate.summaries.size(); ++i) {
      const int steps = study.step_counts[i];
      text += summary_line(study, fps, steps == 0 ? "off" : std::to_string(steps),
                           rate.summaries[i], true,
                           steps == study.hit_box.steps()
                               ? "<- current"
                               : (steps == rate.recommended_steps ? "<- recommended" : ""));
    }
    for (std::size_t i = 0; i < rate.methods.size(); ++i) {
      text += summary_line(study, fps, printable(study.methods[i].name), rate.methods[i], false,
                           method_remark(study, study.methods[i]));
    }
    text += "\n";
    advice +=
        printable(fmt::format("At {} fps: {}", fps, advice_text(study, rate, profile))) + "\n";
  }
  return text + advice;
}

}  // namespace hitcheck::melee
