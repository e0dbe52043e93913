#include "combat/kind.h"

#include <fmt/core.h>

#include "combat/report/advice.h"
#include "combat/report/event_log.h"
#include "combat/report/pictures.h"
#include "combat/report/results.h"
#include "combat/report/wording.h"
#include "combat/sim/fight.h"

namespace hitcheck::combat {
namespace {

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const Trials trials =
      read_trials(context.loader, scenario, context.profile.encoding, context.seed);
  const Verdict verdict = run_trials(trials, context.jobs);
  AnalysisOutput output{headline_of(trials, verdict), results_of(trials, verdict),
                        findings_of(trials, verdict)};
  for (std::size_t i = 0; context.files && i < trials.variants.size(); ++i) {
    const Battle& battle = trials.variants[i].battle;
    Recording recording;
    const FightResult result = play(battle, trials.seed, trials.first, &recording);
    output.files.push_back({i == 0 ? "events.jsonl" : fmt::format("events-variant-{}.jsonl", i),
                            event_log(battle, recording)});
    if (i > 0 || !context.images) continue;
    const Shown shown{battle, recording, result,
                      fmt::format("{}: fight {}", context.name, trials.first)};
    output.pictures = {{"fight.png", overhead_picture(shown, advice_from(output.findings))},
                       {"timeline.png", timeline_picture(shown)},
                       {"time-to-kill.png", distribution_picture(trials, verdict, context.name)}};
  }
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"combat",
          {"tables", "fighters", "montages", "sockets", "level", "duration", "fps", "jitter",
           "steps", "network", "iterations", "target_error", "replay", "variants"},
          run,
          {{"Win rate of *", "teams/*/win_rate/mean", Unit::share},
           {"Median time to kill", "time_to_kill/p50", Unit::seconds},
           {"Damage a second by *", "teams/*/damage_per_second/mean"},
           {"Median time to kill, *", "variants/*/time_to_kill/p50", Unit::seconds},
           {"Fights", "iterations"}}};
}

}  // namespace hitcheck::combat
