#include "melee/kind.h"

#include "core/numbers.h"
#include "core/parallel.h"
#include "melee/advice.h"
#include "melee/read_study.h"
#include "melee/results.h"
#include "melee/swing_picture.h"

namespace hitcheck::melee {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const Study study = read_study(scenario, context.profile);
  const Outcome outcome = run_study(study, context.jobs);
  AnalysisOutput output{headline_of(study, outcome), results_of(study, outcome),
                        general_findings(study, outcome, context.profile)};
  for (std::size_t rate = 0; rate < study.frame_rates.size(); ++rate) {
    std::ranges::move(findings_at(study, outcome, rate, context.profile),
                      std::back_inserter(output.findings));
  }
  output.pictures.resize(context.images ? study.frame_rates.size() : 0);
  parallel_for(output.pictures.size(), context.jobs, [&](std::size_t rate) {
    output.pictures[rate] = {
        rate == 0 ? "swing.png" : "swing-" + shortest(study.frame_rates[rate]) + "fps.png",
        swing_picture(study, outcome, rate, context)};
  });
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"melee",
          {"hitbox", "swing", "window", "montages", "sockets", "targets", "fps", "steps", "phases",
           "max_miss_rate", "min_penetration"},
          run};
}

}  // namespace hitcheck::melee
