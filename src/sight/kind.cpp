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

SightResult simulate(const SightInput& input, int jobs) {
  const World& world = input.level.world;
  const std::vector<Viewpoint> eyes(input.observers.begin(), input.observers.end());
  const Sightlines sightlines(world, eyes, jobs);
  SightResult result{.views = std::vector<View>(eyes.size()),
                     .players = std::vector<Sightings>(input.players.size())};
  parallel_for(eyes.size(), jobs,
               [&](std::size_t i) { result.views[i] = look(sightlines, input.observers[i]); });
  parallel_for(input.players.size(), jobs,
               [&](std::size_t i) { result.players[i] = watch_player(input, input.players[i]); });
  if (!input.floor) return result;
  result.floor = summarize_floor(input, *input.floor, jobs);
  if (const auto& plan = input.audit) {
    const FanTrials& trials = result.trials.emplace(try_fan(input, *input.floor, *plan, jobs));
    result.worst_views = {worst_view(world, plan->observer, trials.leak, "leak"),
                          worst_view(world, plan->observer, trials.loss, "loss")};
  }
  return result;
}

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const SightInput input = read_input(context.loader, scenario, context.seed, context.jobs);
  const SightResult result = simulate(input, context.jobs);
  AnalysisOutput output{headline_of(result.views), results_of(input.level, result.views),
                        input.findings};
  for (const View& view : result.views)
    std::ranges::move(findings_of(input.level, view), std::back_inserter(output.findings));
  add_floor_results(input, result, output);
  if (context.files) output.files = exports_of(input, result);
  if (!context.images) return output;
  if (input.floor && result.floor)
    output.pictures = floor_pictures(input, *input.floor, *result.floor, result, context);
  for (const View& view : result.worst_views) {
    if (view.fans)
      output.pictures.push_back(
          {&view == result.worst_views.data() ? "worst-leak.png" : "worst-loss.png",
           fan_picture(input.level, view, *view.fans, context.name)});
  }
  std::ranges::move(pictures_of(input.level, result.views, context),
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
