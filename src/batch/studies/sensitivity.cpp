#include "batch/studies/sensitivity.h"

#include <fmt/core.h>

#include "batch/override.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "load/scenario_keys.h"
#include "plot/change_chart.h"

namespace hitcheck::batch {
namespace {

constexpr Rule number_not_tried{"number-not-tried", Severity::note};
constexpr std::size_t most_numbers = 400;

struct Trial {
  double value = 0;
  Estimate result;
};

struct Influence {
  std::string path;
  double value = 0;
  Trial lowered;
  Trial raised;
  Estimate effect;  ///< Of raising the number by the share that was asked for.

  [[nodiscard]] bool is_significant() const { return std::abs(effect.value) > effect.ci95 + 1e-9; }
};

struct SensitivityRun {
  const Study& study;
  const Setting& question;
  const ResultPointer& at;
  Estimate base;
  double share = 0;

  /// A number that the scenario takes only whole moves by at least 1.
  [[nodiscard]] std::optional<Trial> trial(const Knob& knob, double direction) const {
    const double step = std::abs(knob.value) * share;
    std::optional<Trial> done;
    for (const double change : {step, std::max(std::round(step), 1.0)}) {
      const double value = to_digits(knob.value + direction * change, 12);
      const auto fault = fault_of({}, [&] {
        const Setting changed = study.scenario.overlaid(
            override_at(knob.path, value, question.written_in(), question.place()));
        if (const auto result = at.estimate(study.probe(changed).results)) done = {value, *result};
      });
      if (!fault) break;
    }
    return done;
  }

  [[nodiscard]] std::optional<Influence> influence(const Knob& knob) const {
    const Trial lowered = trial(knob, -1).value_or(Trial{knob.value, base});
    const Trial raised = trial(knob, 1).value_or(Trial{knob.value, base});
    if (lowered.value == raised.value) return std::nullopt;
    const double part = std::abs(knob.value) * share / (raised.value - lowered.value);
    const double rise = raised.result.value - lowered.result.value;
    const double width = std::sqrt(raised.result.ci95 * raised.result.ci95 +
                                   lowered.result.ci95 * lowered.result.ci95);
    return Influence{join(knob.path, "/"),
                     knob.value,
                     lowered,
                     raised,
                     {to_digits(part * rise, 10), to_digits(part * width, 10)}};
  }
};

Json influence_json(const Influence& one) {
  const auto trial_json = [](const Trial& trial) {
    return Json::object({{"value", trial.value}, {"result", trial.result.value}});
  };
  return Json::object({{"set", one.path},
                       {"value", one.value},
                       {"effect", one.effect.value},
                       {"ci95", one.effect.ci95},
                       {"significant", one.is_significant()},
                       {"lowered", trial_json(one.lowered)},
                       {"raised", trial_json(one.raised)}});
}

std::string ranking_sentence(std::span<const Influence> top, const std::string& result, Unit unit,
                             double share) {
  std::vector<std::string> parts;
  for (const Influence& one : top) {
    if (one.is_significant())
      parts.push_back(fmt::format("{} ({})", number_name(one.path), change_text(one.effect, unit)));
  }
  if (parts.empty())
    return fmt::format("No number moves {} by more than noise when it is raised by {}.", result,
                       percent(share));
  return fmt::format("Raised by {}, these move {} most: {}.", percent(share), result,
                     listed(parts, parts.size()));
}

std::string ranking_picture(std::span<const Influence> top, Captions captions,
                            const std::string& result, Unit unit) {
  const double scale = unit == Unit::share ? 100 : 1;
  std::vector<ChangeBar> bars;
  bars.reserve(top.size());
  for (const Influence& one : top)
    bars.push_back({number_name(one.path),
                    fmt::format("now {}; {}", shortest(to_digits(one.value, 6)),
                                change_text(one.effect, unit)),
                    scale * one.effect.value, scale * one.effect.ci95, one.is_significant()});
  return change_chart(std::move(captions), bars,
                      fmt::format("The change in {}{}", result, scale == 1 ? "" : ", in points"));
}

}  // namespace

void add_sensitivity(const Study& study, const Setting& question, AnalysisOutput& output) {
  const auto& key = keys<SensitivityKeys>();
  const Setting options = question.kind() == ValueKind::boolean
                              ? Setting::parse(source_from_text("{}", "sensitivity"))
                              : question;
  key.check(options);
  std::vector<Knob> knobs = output.knobs;
  std::erase_if(knobs, [](const Knob& knob) { return !knob.counts() || knob.value == 0; });
  if (knobs.empty() || (output.main_result.empty() && !key.at.in(options)))
    question.fail(
        "this scenario has no numbers and results to compare",
        "Ask it of a damage, combat or tournament scenario. For any other, use a matrix or solve.");
  if (knobs.size() > most_numbers)
    question.fail(fmt::format("the scenario reads {} numbers, and the limit is {}", knobs.size(),
                              most_numbers),
                  "Use fewer fighters or skills.");
  const ResultPointer at(key.at.value_or(options, output.main_result),
                         key.at.in(options).value_or(question).place());
  const auto [result, unit] = study.name_of(at);
  const auto base = at.estimate(output.results);
  if (!base)
    question.fail(result + " has no value in the scenario as it is written",
                  R"(Choose another result, or give fights a longer "duration".)");
  const SensitivityRun run{study, question, at, *base, key.change.of(options)};

  std::vector<Influence> ranking;
  std::vector<std::string> untried;
  for (const Knob& knob : knobs) {
    if (auto influence = run.influence(knob)) {
      ranking.push_back(std::move(*influence));
    } else {
      untried.push_back(number_name(join(knob.path, "/")));
    }
  }
  std::ranges::stable_sort(ranking, std::greater(),
                           [](const Influence& one) { return std::abs(one.effect.value); });
  const auto top = std::span(ranking).first(
      std::min(ranking.size(), static_cast<std::size_t>(key.top.of(options))));
  if (auto warning = study.one_fight_warning(study.scenario))
    output.findings.push_back(std::move(*warning));
  if (!untried.empty())
    output.findings.push_back(
        make_finding(number_not_tried, question.place(),
                     fmt::format("there is no result with another value of {}", listed(untried)),
                     "Try it with --set to see why."));
  add_member(output.results, "sensitivity",
             Json::object({{"at", at.text()},
                           {"change", run.share},
                           {"top", json_array(top, influence_json)},
                           {"all", json_array(ranking, influence_json)}}));
  const std::string sentence = ranking_sentence(top, result, unit, run.share);
  output.headline += " " + sentence;
  if (!study.context.images) return;
  const std::string summary = fmt::format(
      "As written, {} is {}. Each of {} was raised and lowered by {}; a bar shows what raising it "
      "does.",
      result, figure_text(base->value, unit), counted(knobs.size(), "number"), percent(run.share));
  output.pictures.insert(
      output.pictures.begin(),
      {"sensitivity.png",
       ranking_picture(top, {study.context.name + ": the numbers that matter most", summary},
                       result, unit)});
}

}  // namespace hitcheck::batch
