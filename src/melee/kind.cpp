#include "melee/kind.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/parallel.h"
#include "melee/read/read_input.h"
#include "melee/report/findings.h"
#include "melee/report/pictures.h"
#include "melee/report/results.h"

namespace hitcheck::melee {
namespace {

Attachment picture_at(const MeleeInput& input, const MeleeResult& result, std::size_t rate,
                      const RunContext& context) {
  if (rate == input.frame_rates.size())
    return {"miss-rate.png", miss_rate_chart(input, result, context)};
  if (rate > input.frame_rates.size())
    return {"methods.png", methods_picture(input, result, context)};
  const std::string ending =
      rate == 0 ? ".png" : fmt::format("-{}fps.png", shortest(input.frame_rates[rate]));
  if (input.reach_map)
    return {"reach" + ending, reach_picture(input, *input.reach_map, result, rate, context)};
  return {"swing" + ending, swing_picture(input, result, rate, context)};
}

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const MeleeInput input = read_input(context.loader, scenario, context.profile, context.seed);
  const MeleeResult result = simulate(input, context.jobs);
  AnalysisOutput output{headline_of(input, result),
                        results_of(input, result, context.profile),
                        general_findings(input, result),
                        {},
                        details_of(input, result, context.profile),
                        {},
                        tunneling.id};
  for (std::size_t rate = 0; rate < input.frame_rates.size(); ++rate) {
    std::ranges::move(findings_at(input, result, rate, context.profile),
                      std::back_inserter(output.findings));
  }
  output.pictures.resize(context.images ? input.frame_rates.size() + (input.methods.empty() ? 1 : 2)
                                        : 0);
  parallel_for(output.pictures.size(), context.jobs,
               [&](std::size_t i) { output.pictures[i] = picture_at(input, result, i, context); });
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"melee",
          scenario_keys,
          run,
          {{"Steps now", "current_steps"},
           {"Missed at * fps", "fps/*/missed", Unit::share},
           {"Steps needed at * fps", "fps/*/recommended_steps"},
           {"Steps that help at * fps", "fps/*/useful_steps"},
           {"Reach", "reach_map/area", Unit::area}}};
}

}  // namespace hitcheck::melee
