#include "damage/kind.h"

#include "damage/read/read_input.h"
#include "damage/report/advice.h"
#include "damage/report/lines_text.h"
#include "damage/report/picture.h"
#include "damage/report/results.h"

namespace hitcheck::damage {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  DamageInput input = read_input(context.loader, scenario, context.profile);
  input.seed = context.seed;
  const std::vector<AttackOutcome> outcomes = outcomes_of(input, context.jobs);
  AnalysisOutput output{headline_of(outcomes), results_of(input.fighters, outcomes),
                        findings_of(input, outcomes)};
  output.details = lines_text(outcomes);
  output.knobs = input.knobs;
  if (!outcomes.empty() && !outcomes.front().hits.empty()) {
    const AttackOutcome& first = outcomes.front();
    output.main_result =
        json_pointer({"outcomes", first.attacker->name, first.skill->key,
                      std::to_string(first.index), first.hits.front().defender->name, "mean"});
  }
  if (context.images) {
    output.pictures.push_back(
        {"hits-to-kill.png",
         hits_to_kill_picture(input.fighters, outcomes, output.findings, context.name)});
  }
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"damage",
          scenario_keys,
          run,
          {{"Most hits to kill: *, skill *, attack *, on *", "outcomes/*/*/*/*/most_hits_to_kill"},
           {"Mean damage: *, skill *, attack *, on *", "outcomes/*/*/*/*/mean"}}};
}

}  // namespace hitcheck::damage
