#include "sight/kind.h"

#include "core/parallel.h"
#include "sight/advice.h"
#include "sight/pictures.h"
#include "sight/read_observers.h"
#include "sight/results.h"

namespace hitcheck::sight {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const Level level = read_level(scenario.at("level"));
  const std::vector<Observer> observers = read_observers(scenario, level.world);
  std::vector<View> views(observers.size());
  parallel_for(views.size(), context.jobs,
               [&](std::size_t i) { views[i] = look(level.world, observers[i]); });

  AnalysisOutput output{headline_of(views), results_of(level, views)};
  for (const View& view : views)
    std::ranges::move(findings_of(level, view), std::back_inserter(output.findings));
  if (context.images) output.pictures = pictures_of(level, views, context);
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"sight", {"level", "observers", "eye_height"}, run};
}

}  // namespace hitcheck::sight
