#include "damage/kind.h"

#include "damage/read/read_input.h"
#include "damage/report/advice.h"
#include "damage/report/picture.h"
#include "damage/report/results.h"

namespace hitcheck::damage {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const DamageInput input = read_input(context.loader, scenario, context.profile);
  const std::vector<AttackOutcome> outcomes = outcomes_of(input.fighters, input.rules);
  AnalysisOutput output{headline_of(outcomes), results_of(input.fighters, outcomes),
                        findings_of(input, outcomes)};
  if (context.images) {
    output.pictures.push_back(
        {"hits-to-kill.png",
         hits_to_kill_picture(input.fighters, outcomes, output.findings, context.name)});
  }
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {
      "damage",
      scenario_keys,
      run,
      {{"Most hits to kill: *, skill *, attack *, on *", "outcomes/*/*/*/*/most_hits_to_kill"}}};
}

}  // namespace hitcheck::damage
