#include "melee/kind.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/parallel.h"
#include "melee/read/read_input.h"
#include "melee/report/advice.h"
#include "melee/report/pictures.h"
#include "melee/report/results.h"

namespace hitcheck::melee {
namespace {

Attachment picture_at(const Study& study, const Outcome& outcome, std::size_t rate,
                      const RunContext& context) {
  if (rate == study.frame_rates.size())
    return {"miss-rate.png", miss_rate_chart(study, outcome, context)};
  const std::string ending =
      rate == 0 ? ".png" : fmt::format("-{}fps.png", shortest(study.frame_rates[rate]));
  if (study.reach_map)
    return {"reach" + ending, reach_picture(study, *study.reach_map, outcome, rate, context)};
  return {"swing" + ending, swing_picture(study, outcome, rate, context)};
}

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const Study study = read_study(context.loader, scenario, context.profile, context.seed);
  const Outcome outcome = run_study(study, context.jobs);
  AnalysisOutput output{headline_of(study, outcome),
                        results_of(study, outcome, context.profile),
                        general_findings(study, outcome),
                        {},
                        details_of(study, outcome, context.profile),
                        {},
                        tunneling.id};
  for (std::size_t rate = 0; rate < study.frame_rates.size(); ++rate) {
    std::ranges::move(findings_at(study, outcome, rate, context.profile),
                      std::back_inserter(output.findings));
  }
  output.pictures.resize(context.images ? study.frame_rates.size() + 1 : 0);
  parallel_for(output.pictures.size(), context.jobs,
               [&](std::size_t i) { output.pictures[i] = picture_at(study, outcome, i, context); });
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"melee",
          {"hitbox", "swing", "window", "montages", "sockets", "targets", "reach_map", "fps",
           "steps", "phases", "max_miss_rate", "min_penetration", "attacker", "level", "jitter",
           "hitches", "late_tick", "pose_rate", "methods"},
          run,
          {{"Steps now", "current_steps"},
           {"Steps needed at * fps", "fps/*/recommended_steps"},
           {"Steps that help at * fps", "fps/*/useful_steps"},
           {"Reach", "reach_map/area", Unit::area}}};
}

}  // namespace hitcheck::melee
