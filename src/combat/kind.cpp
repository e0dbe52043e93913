#include "combat/kind.h"

#include <fmt/core.h>

#include "combat/read/read_input.h"
#include "combat/report/advice.h"
#include "combat/report/event_log.h"
#include "combat/report/frame_rate_report.h"
#include "combat/report/pictures.h"
#include "combat/report/results.h"
#include "combat/report/wording.h"
#include "combat/sim/fight.h"

namespace hitcheck::combat {
namespace {

/// A win rate says little if it is near none or all.
std::string main_result(const FightSetup& setup, const Totals& totals) {
  const double wins = totals.win_rate(0).mean;
  if (wins > 0.05 && wins < 0.95 && totals.losses(0) > 0)
    return json_pointer({"teams", setup.teams.front(), "win_rate", "mean"});
  return totals.fastest != 0
             ? "/time_to_kill/mean"
             : json_pointer({"teams", setup.teams.front(), "damage_per_second", "mean"});
}

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const CombatInput input =
      read_input(context.loader, scenario, context.profile.encoding, context.seed);
  const CombatResult result = simulate(input, context.jobs);
  AnalysisOutput output{headline_of(input, result), results_of(input, result),
                        findings_of(input, result)};
  output.knobs = input.base().knobs;
  output.main_result = main_result(input.base(), result.totals.front());
  for (std::size_t i = 0; context.files && i < input.variants.size(); ++i) {
    const FightSetup& setup = input.variants[i].setup;
    Recording recording;
    PoseCache poses;
    const FightResult fight = play(setup, input.seed, input.first, poses, &recording);
    output.files.push_back({i == 0 ? "events.jsonl" : fmt::format("events-variant-{}.jsonl", i),
                            event_log(setup, recording)});
    if (i > 0 || !context.images) continue;
    const Shown shown{setup, recording, fight,
                      fmt::format("{}: fight {}", context.name, input.first)};
    output.pictures = {{"fight.png", overhead_picture(shown, advice_from(output.findings))},
                       {"timeline.png", timeline_picture(shown)},
                       {"time-to-kill.png", distribution_picture(input, result, context.name)}};
  }
  if (!input.frame_rates.empty() && !context.is_probe)
    report_frame_rates(input, study_frame_rates(input, context.jobs), context, output);
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"combat",
          scenario_keys,
          run,
          {{"Win rate of *", "teams/*/win_rate/mean", Unit::share},
           {"Share of decided fights that * wins", "teams/*/win_share/mean", Unit::share},
           {"Median time to kill", "time_to_kill/p50", Unit::seconds},
           {"Mean time to kill", "time_to_kill/mean", Unit::seconds},
           {"Damage a second by *", "teams/*/damage_per_second/mean"},
           {"Median time to kill, *", "variants/*/time_to_kill/p50", Unit::seconds},
           {"Fights", "iterations"}}};
}

}  // namespace hitcheck::combat
