#include "melee/sim/result.h"

#include "core/parallel.h"
#include "melee/sim/methods.h"
#include "melee/sim/time_of_impact.h"

namespace hitcheck::melee {
namespace {

/// Scenery ignores the melee channel, so a wall stops a hit only if the game traces for one. The
/// line is level, at the height of the target's centre.
std::optional<std::size_t> wall_before(const Study& study, const Target& target, double time) {
  const Vec3 centre = target.actor.body.transform.origin + target.shift_at(time);
  const Vec3 from = at_height(study.attacker_at(time), centre.z);
  const auto hit = centre == from ? std::nullopt
                                  : study.level->world.cast({from, normalized(centre - from)},
                                                            length(centre - from));
  return hit ? std::optional(hit->body) : std::nullopt;
}

void advise(const Study& study, const Setup& setup, const Truth& truth,
            std::span<const Ticks> phases, int jobs, RateOutcome& rate) {
  const Crowd judged(study.targets, truth.judged());
  const Tallies tallies =
      tally_phases(judged, study.hit_box, phases, candidate_counts(), &truth, jobs);
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    rate.curve.push_back(summarize(study, truth, judged, tallies[i],
                                   checks_per_swing(phases, candidate_counts()[i])));
  }
  rate.recommended_steps = least_passing_count(study, tallies);
  const auto useful = std::ranges::find_if(rate.curve, [&](const Summary& summary) {
    return summary.mean_miss_rate < rate.curve.back().mean_miss_rate + 0.01;
  });
  rate.useful_steps = candidate_counts()[static_cast<std::size_t>(useful - rate.curve.begin())];
  if (rate.recommended_steps || judged.size() == 0) return;
  rate.fixes = find_fixes(study, setup, judged,
                          *std::ranges::max_element(tallies.back(), {}, &Tally::window), jobs);
}

}  // namespace

Outcome run_study(const Study& study, int jobs, Depth depth) {
  std::vector<std::vector<Ticks>> ticks(study.frame_rates.size());
  std::optional<Crowd> everyone;
  parallel_for(ticks.size() + 1, jobs, [&](std::size_t task) {
    if (task == 0) {
      everyone.emplace(study.targets);
    } else {
      ticks[task - 1] = every_phase(study, study.setup(task - 1));
    }
  });
  const Crowd& crowd = everyone.value();
  const Truth truth(study, crowd, ticks, jobs);
  Outcome outcome{std::vector<TargetOutcome>(crowd.size()), truth.judged().size(),
                  std::vector<RateOutcome>(ticks.size())};
  for (std::size_t index = 0; index < ticks.size(); ++index) {
    RateOutcome& rate = outcome.rates[index];
    rate.tallies =
        tally_phases(crowd, study.hit_box, ticks[index], study.step_counts, &truth, jobs);
    for (std::size_t i = 0; i < rate.tallies.size(); ++i) {
      rate.summaries.push_back(summarize(study, truth, crowd, rate.tallies[i],
                                         checks_per_swing(ticks[index], study.step_counts[i])));
    }
    if (depth == Depth::tallies) continue;
    advise(study, study.setup(index), truth, ticks[index], jobs, rate);
    rate.methods.resize(study.methods.size());
    parallel_for(rate.methods.size(), jobs, [&](std::size_t i) {
      rate.methods[i] = try_method(study, study.methods[i], crowd, truth, ticks[index]);
    });
  }
  for (std::size_t target = 0; target < crowd.size(); ++target) {
    if (!truth.touches(target)) continue;
    double time = truth.earliest(target);
    if (!study.reach_map)
      time = first_contact(crowd, target, study.hit_box, *study.swing, {time, study.window.high})
                 .value_or(time);
    outcome.targets[target] = {
        time, study.level ? wall_before(study, study.targets[target], time) : std::nullopt};
  }
  return outcome;
}

std::size_t current_index(const Study& study) {
  return static_cast<std::size_t>(std::ranges::find(study.step_counts, study.current_steps) -
                                  study.step_counts.begin());
}

}  // namespace hitcheck::melee
