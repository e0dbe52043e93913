#include "melee/sim/result.h"

#include "core/parallel.h"
#include "hit/time_of_impact.h"
#include "melee/sim/methods.h"

namespace hitcheck::melee {
namespace {

/// Scenery ignores the melee channel, so a wall stops a hit only if the game traces for one. The
/// line is level, at the height of the target's centre.
std::optional<std::size_t> wall_before(const MeleeInput& input, const Actor& target, double time) {
  const Vec3 centre = target.body.transform.origin + target.motion.offset_at(time);
  const Vec3 from = at_height(input.attacker_at(time), centre.z);
  const auto hit = centre == from ? std::nullopt
                                  : input.level->world.cast({from, normalized(centre - from)},
                                                            length(centre - from));
  return hit ? std::optional(hit->body) : std::nullopt;
}

void advise(const MeleeInput& input, const Setup& setup, const Truth& truth,
            std::span<const Ticks> phases, int jobs, RateResult& rate) {
  const TargetBatch judged(input.targets, truth.judged());
  const Tallies tallies =
      tally_phases(judged, input.hit_box, phases, candidate_counts(), &truth, jobs);
  for (std::size_t i = 0; i < tallies.size(); ++i) {
    rate.curve.push_back(summarize(input, truth, judged, tallies[i],
                                   checks_per_swing(phases, candidate_counts()[i])));
  }
  rate.recommended_steps = least_passing_count(input, tallies);
  const auto useful = std::ranges::find_if(rate.curve, [&](const Summary& summary) {
    return summary.mean_miss_rate < rate.curve.back().mean_miss_rate + 0.01;
  });
  rate.useful_steps = candidate_counts()[static_cast<std::size_t>(useful - rate.curve.begin())];
  if (rate.recommended_steps || judged.size() == 0) return;
  rate.fixes = find_fixes(input, setup, judged,
                          *std::ranges::max_element(tallies.back(), {}, &Tally::window), jobs);
}

}  // namespace

MeleeResult simulate(const MeleeInput& input, int jobs, Depth depth) {
  std::vector<std::vector<Ticks>> ticks(input.frame_rates.size());
  std::optional<TargetBatch> everyone;
  parallel_for(ticks.size() + 1, jobs, [&](std::size_t task) {
    if (task == 0) {
      everyone.emplace(input.targets);
    } else {
      ticks[task - 1] = every_phase(input, input.setup(task - 1));
    }
  });
  const TargetBatch& batch = everyone.value();
  const Truth truth(input, batch, ticks, jobs);
  MeleeResult result{std::vector<TargetResult>(batch.size()), truth.judged().size(),
                     std::vector<RateResult>(ticks.size())};
  for (std::size_t index = 0; index < ticks.size(); ++index) {
    RateResult& rate = result.rates[index];
    rate.tallies =
        tally_phases(batch, input.hit_box, ticks[index], input.step_counts, &truth, jobs);
    for (std::size_t i = 0; i < rate.tallies.size(); ++i) {
      rate.summaries.push_back(summarize(input, truth, batch, rate.tallies[i],
                                         checks_per_swing(ticks[index], input.step_counts[i])));
    }
    if (depth == Depth::tallies) continue;
    advise(input, input.setup(index), truth, ticks[index], jobs, rate);
    rate.methods.resize(input.methods.size());
    parallel_for(rate.methods.size(), jobs, [&](std::size_t i) {
      rate.methods[i] = try_method(input, input.methods[i], batch, truth, ticks[index]);
    });
  }
  for (std::size_t target = 0; target < batch.size(); ++target) {
    if (!truth.touches(target)) continue;
    double time = truth.earliest(target);
    if (!input.reach_map) {
      const ImpactResult impact =
          time_of_impact(batch, target, input.hit_box, *input.swing, {time, input.window.high});
      if (impact.touches()) time = impact.time;
    }
    result.targets[target] = {
        time, input.level ? wall_before(input, input.targets[target], time) : std::nullopt};
  }
  return result;
}

std::size_t current_index(const MeleeInput& input) {
  return static_cast<std::size_t>(std::ranges::find(input.step_counts, input.current_steps) -
                                  input.step_counts.begin());
}

}  // namespace hitcheck::melee
