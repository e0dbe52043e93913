#include "sight/kind.h"

#include "core/parallel.h"
#include "sight/read/read_input.h"
#include "sight/report/advice.h"
#include "sight/report/floor_results.h"
#include "sight/report/pictures.h"
#include "sight/report/results.h"

namespace hitcheck::sight {
namespace {

View worst_view(const World& world, Observer observer, const WorstCase& worst,
                std::string_view what) {
  static_cast<Viewpoint&>(observer) = worst.viewpoint;
  observer.name.append(" at its worst ").append(what);
  return look(Sightlines(world, {}, 1), observer);
}

Outcome run_survey(const Survey& survey, int jobs) {
  const World& world = survey.level.world;
  const std::vector<Viewpoint> eyes(survey.observers.begin(), survey.observers.end());
  const Sightlines sightlines(world, eyes, jobs);
  Outcome outcome{.views = std::vector<View>(eyes.size()),
                  .players = std::vector<Sightings>(survey.players.size())};
  parallel_for(eyes.size(), jobs,
               [&](std::size_t i) { outcome.views[i] = look(sightlines, survey.observers[i]); });
  parallel_for(survey.players.size(), jobs, [&](std::size_t i) {
    outcome.players[i] = watch_player(survey, survey.players[i]);
  });
  if (!survey.floor) return outcome;
  outcome.floor = report_floor(survey, *survey.floor, jobs);
  if (const auto& plan = survey.audit) {
    const FanTrials& trials = outcome.trials.emplace(try_fan(survey, *survey.floor, *plan, jobs));
    outcome.worst_views = {worst_view(world, plan->observer, trials.leak, "leak"),
                           worst_view(world, plan->observer, trials.loss, "loss")};
  }
  return outcome;
}

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const Survey survey = read_survey(context.loader, scenario, context.seed, context.jobs);
  const Outcome outcome = run_survey(survey, context.jobs);
  AnalysisOutput output{headline_of(outcome.views), results_of(survey.level, outcome.views),
                        survey.findings};
  for (const View& view : outcome.views)
    std::ranges::move(findings_of(survey.level, view), std::back_inserter(output.findings));
  add_survey_results(survey, outcome, output);
  if (context.files) output.files = exports_of(survey, outcome);
  if (!context.images) return output;
  if (survey.floor && outcome.floor)
    output.pictures = floor_pictures(survey, *survey.floor, *outcome.floor, outcome, context);
  for (const View& view : outcome.worst_views) {
    if (view.fans)
      output.pictures.push_back(
          {&view == outcome.worst_views.data() ? "worst-leak.png" : "worst-loss.png",
           fan_picture(survey.level, view, *view.fans, context.name)});
  }
  std::ranges::move(pictures_of(survey.level, outcome.views, context),
                    std::back_inserter(output.pictures));
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {"sight",
          {"level", "observers", "eye_height", "grid", "target_height", "regions", "players",
           "duration", "time_step", "exposure", "audit", "export_fans"},
          run,
          {{"Floor seen", "coverage/seen_fraction", Unit::share},
           {"Floor", "coverage/floor_area", Unit::area},
           {"Blind spots", "coverage/blind_spot_count"},
           {"Seen by *", "observers/*/exact/area", Unit::area},
           {"Leaked by the fan of *", "observers/*/fan/leaked_area", Unit::area},
           {"Time that * is seen", "players/*/time_seen", Unit::seconds}}};
}

}  // namespace hitcheck::sight
