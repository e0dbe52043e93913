#include "sight/sim/result.h"

#include "core/parallel.h"
#include "sight/sim/compare_3d.h"
#include "sight/sim/design/cover.h"
#include "sight/sim/route_check.h"
#include "sight/sim/walkable_floor.h"

namespace hitcheck::sight {
namespace {

/// In exact regions, cells and rays, weighted by about what each costs.
void check_sight_work(const SightInput& input) {
  const auto times = static_cast<double>(input.times.size());
  const double spans = input.floor ? static_cast<double>(input.floor->grid.size()) : 0;
  const auto look = [&](double range) {
    const double cell = input.floor ? input.floor->grid.cell : 1;
    return 2000 +
           (input.target_height ? 25 : 1) * std::min(spans, 4 * range * range / (cell * cell));
  };
  double work = input.exposure_samples * look(input.sampled_eye.far_distance);
  for (const Observer& observer : input.observers) {
    work += (observer.route.duration() + observer.sweep.duration() > 0 ? times : 1) *
                look(observer.range()) +
            times * 100 * static_cast<double>(input.players.size());
    if (observer.fan) work += 200.0 * (observer.fan->far_casts + observer.fan->near_casts);
  }
  if (input.audit)
    work += 1000.0 * input.audit->positions * input.audit->headings * input.audit->fan.far_casts;
  check_work(input.place, work + times * spans / 10, 1e12, "the observers, time steps and cells",
             "Use larger cells, a longer time_step, or fewer observers or samples.");
}

void answer(const SightInput& input, const Floor& floor, const Coverage& coverage, const Work& work,
            Answers& answers) {
  const Questions& asked = input.questions;
  if (asked.spawns) answers.spawns = watch_spawns(input, *asked.spawns, floor, work.jobs);
  if (asked.lines) answers.lines = find_long_lines(input, floor, work);
  if (asked.cover) {
    for (const double height :
         {input.target_height.value_or(default_target_height), asked.cover->crouch_height})
      answers.cover.push_back(distances_to_cover(input, floor, height));
  }
  if (asked.cameras) answers.cameras = place_cameras(input, *asked.cameras, floor, coverage, work);
}

View worst_view(const World& world, Observer observer, const WorstCase& worst,
                std::string_view what) {
  static_cast<Viewpoint&>(observer) = worst.viewpoint;
  observer.name.append(" at its worst ").append(what);
  return look(Sightlines(world, {}, 1), observer);
}

}  // namespace

SightResult simulate(const SightInput& input, const Work& work) {
  check_sight_work(input);
  const int jobs = work.jobs;
  SightResult result{.views = std::vector<View>(input.observers.size()),
                     .players = std::vector<Sightings>(input.players.size())};
  if (input.floor) {
    work.report("finding the floor");
    const Floor& floor =
        result.floor.emplace(walkable_floor(input, *input.floor, jobs, result.findings)).used;
    for (const Intruder& intruder : input.questions.intruders)
      result.answers.routes.push_back(
          find_route(input, intruder, floor.area(floor.spans.size()), work));
  }
  std::ranges::move(check_routes(input, jobs), std::back_inserter(result.findings));
  const World& world = input.level.world;
  const std::vector<Viewpoint> eyes(input.observers.begin(), input.observers.end());
  const Sightlines sightlines(world, eyes, jobs);

  parallel_for(eyes.size(), jobs,
               [&](std::size_t i) { result.views[i] = look(sightlines, input.observers[i]); });
  parallel_for(input.players.size(), jobs, [&](std::size_t i) {
    result.players[i] = watch_player(input, input.players[i], {0, input.duration()});
  });
  if (result.floor)
    answer(input, result.floor->used,
           result.summary.emplace(summarize_floor(input, result.floor->used, work)).coverage, work,
           result.answers);
  if (input.compare_3d)
    std::ranges::move(compare_with_3d(input, result, work), std::back_inserter(result.findings));
  if (const auto& plan = input.audit; plan && result.floor) {
    work.report("trying the fan");
    const FanTrials& trials =
        result.trials.emplace(try_fan(input, result.floor->used, *plan, jobs));
    result.worst_views = {worst_view(world, plan->observer, trials.leak, "leak"),
                          worst_view(world, plan->observer, trials.loss, "loss")};
  }
  return result;
}

}  // namespace hitcheck::sight
