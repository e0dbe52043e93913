#include "batch/balance_effect.h"

#include <fmt/core.h>

#include "batch/kinds.h"
#include "batch/studies/study.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"
#include "plot/change_chart.h"

namespace hitcheck::batch {
namespace {

struct MovedFigure {
  FigureName name;
  double before = 0;
  double after = 0;
  double ci95 = 0;

  [[nodiscard]] double share() const {
    return name.rule->unit == Unit::share ? 1 : std::max(std::abs(before), 1e-9);
  }
  [[nodiscard]] std::string change() const {
    const Unit unit = name.rule->unit;
    return fmt::format("from {} to {} ({})", figure_text(before, unit), figure_text(after, unit),
                       change_text({after - before, ci95}, unit));
  }
};

std::vector<MovedFigure> moved_figures(const RunDiff& diff, const ScenarioDiff& scenario) {
  const auto kind = std::ranges::find(scenario_kinds(), scenario.kind, &ScenarioKind::name);
  std::vector<MovedFigure> figures;
  for (const MovedResult& moved : diff.moved) {
    const auto before = number_in(moved.before.value_or(Json()));
    const auto after = number_in(moved.after.value_or(Json()));
    // A median says no more than the mean beside it, nor a share of wins than the win rate.
    if (moved.scenario != scenario.scenario || kind == scenario_kinds().end() || !before ||
        !after || moved.at.ends_with("/p50") || moved.at.ends_with("/win_share/mean") ||
        moved.at == "/iterations")
      continue;
    if (auto name = figure_at(*kind, ResultPointer(moved.at, {}).steps()))
      figures.push_back({std::move(*name), *before, *after, moved.ci95});
  }
  std::ranges::stable_sort(figures, {}, [](const MovedFigure& figure) { return figure.name.rule; });
  return figures;
}

}  // namespace

std::vector<std::string> balance_sentences(const RunDiff& diff, const NameStyle& style) {
  constexpr std::size_t most_parts = 4;
  std::vector<std::string> sentences;
  for (const ScenarioDiff& scenario : diff.scenarios) {
    std::vector<std::string> edits;
    edits.reserve(scenario.edits.size());
    for (const MovedResult& edit : scenario.edits)
      edits.push_back(fmt::format("{} from {} to {}", style(number_name(edit.at)),
                                  one_line(edit.before.value_or(Json())),
                                  one_line(edit.after.value_or(Json()))));
    std::vector<std::string> effects;
    for (const MovedFigure& figure : moved_figures(diff, scenario)) {
      std::string label = figure.name.label(style);
      label.front() = to_lower(label.front());
      effects.push_back(fmt::format("the {} {}", label, figure.change()));
    }
    if (edits.empty() && (effects.empty() || !scenario.is_sampled)) continue;
    const std::string cause = edits.empty() ? "a change other than of its numbers"
                                            : "changing " + listed(edits, most_parts);
    const std::string nothing =
        scenario.is_sampled ? "no main result by more than noise" : "no main result";
    sentences.push_back(fmt::format("In {}, {} moves {}.", style(scenario.scenario), cause,
                                    effects.empty() ? nothing : listed(effects, most_parts)));
  }
  return sentences;
}

std::string balance_picture(const RunDiff& diff, const std::string& title) {
  constexpr std::size_t most_bars = 20;
  std::vector<ChangeBar> bars;
  for (const ScenarioDiff& scenario : diff.scenarios) {
    for (const MovedFigure& figure : moved_figures(diff, scenario)) {
      const double change = figure.after - figure.before;
      if (figure.before != 0 || figure.share() == 1)
        bars.push_back({fmt::format("{}: {}", scenario.scenario, figure.name.label()),
                        figure.change(), 100 * change / figure.share(),
                        100 * figure.ci95 / figure.share(), std::abs(change) > figure.ci95});
    }
  }
  std::ranges::stable_sort(bars, std::greater(),
                           [](const ChangeBar& bar) { return std::abs(bar.change); });
  bars.resize(std::min(bars.size(), most_bars));
  std::vector<std::string> sentences = balance_sentences(diff, quote);
  sentences.resize(std::min<std::size_t>(sentences.size(), 3));
  return change_chart(
      {title, sentences.empty() && bars.empty() ? "No main result moved by more than noise."
                                                : join(sentences, " ")},
      bars, "The change in percent; for a rate, in points");
}

}  // namespace hitcheck::batch
