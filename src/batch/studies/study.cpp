#include "batch/studies/study.h"

#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::batch {

AnalysisOutput Study::probe(const Setting& changed, std::uint64_t other_seed) const {
  kind.keys().check(changed);
  RunContext quiet{context.loader,
                   context.name,
                   Profile::named_by(context.loader, changed),
                   context.seed + other_seed,
                   false,
                   context.jobs,
                   false,
                   {},
                   true};
  quiet.profile.encoding = context.profile.encoding;
  return kind.run(changed, quiet);
}

std::pair<std::string, Unit> Study::name_of(const ResultPointer& at) const {
  std::vector<std::string> steps = at.steps();
  auto figure = figure_at(kind, steps);
  steps.emplace_back("mean");
  if (!figure) figure = figure_at(kind, steps);
  if (!figure) return {at.text(), Unit::plain};
  std::string label = figure->label(quote);
  label.front() = to_lower(label.front());
  return {"the " + label, figure->rule->unit};
}

std::optional<Finding> Study::one_fight_warning(const Setting& changed) const {
  constexpr Rule one_fight{"one-fight-study", Severity::warning};
  if (kind.name != "combat" ||
      changed.integer_or("iterations", changed.find("target_error") ? 2 : 1) > 1)
    return std::nullopt;
  const Json results = probe(changed).results;
  for (std::uint64_t seed = 1; seed <= 3; ++seed) {
    if (!same_values(probe(changed, seed).results, results))
      return make_finding(one_fight, scenario.place(),
                          "this answer rests on one fight, and another fight ends otherwise",
                          R"(Give the scenario "iterations", such as 500.)");
  }
  return std::nullopt;
}

std::string number_name(std::string_view path) {
  for (const std::string_view kind : {"edits/", "fighters/", "tuning/"}) {
    if (path.starts_with(kind)) return std::string(path.substr(kind.size()));
  }
  return std::string(path);
}

}  // namespace hitcheck::batch
