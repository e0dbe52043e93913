#include "combat/kind.h"

#include <fmt/core.h>

#include "combat/read/read_input.h"
#include "combat/report/advice.h"
#include "combat/report/event_log.h"
#include "combat/report/pictures.h"
#include "combat/report/results.h"
#include "combat/report/wording.h"
#include "combat/sim/fight.h"

namespace hitcheck::combat {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const CombatInput input =
      read_input(context.loader, scenario, context.profile.encoding, context.seed);
  const CombatResult result = simulate(input, context.jobs);
  AnalysisOutput output{headline_of(input, result), results_of(input, result),
                        findings_of(input, result)};
  for (std::size_t i = 0; context.files && i < input.variants.size(); ++i) {
    const FightSetup& setup = input.variants[i].setup;
    Recording recording;
    const FightResult fight = play(setup, input.seed, input.first, &recording);
    output.files.push_back({i == 0 ? "events.jsonl" : fmt::format("events-variant-{}.jsonl", i),
                            event_log(setup, recording)});
    if (i > 0 || !context.images) continue;
    const Shown shown{setup, recording, fight,
                      fmt::format("{}: fight {}", context.name, input.first)};
    output.pictures = {{"fight.png", overhead_picture(shown, advice_from(output.findings))},
                       {"timeline.png", timeline_picture(shown)},
                       {"time-to-kill.png", distribution_picture(input, result, context.name)}};
  }
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"combat",
          scenario_keys,
          run,
          {{"Win rate of *", "teams/*/win_rate/mean", Unit::share},
           {"Median time to kill", "time_to_kill/p50", Unit::seconds},
           {"Damage a second by *", "teams/*/damage_per_second/mean"},
           {"Median time to kill, *", "variants/*/time_to_kill/p50", Unit::seconds},
           {"Fights", "iterations"}}};
}

}  // namespace hitcheck::combat
