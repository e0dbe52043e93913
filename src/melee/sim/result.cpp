#include "melee/sim/result.h"

#include "core/parallel.h"
#include "hit/time_of_impact.h"
#include "melee/sim/outside_window.h"

namespace hitcheck::melee {
namespace {

/// Scenery ignores the melee channel, so a wall stops a hit only if the game traces for one. The
/// line is level, at the height of the target's centre.
std::optional<std::size_t> wall_before(const MeleeInput& input, const Actor& target, double time) {
  const Vec3 centre = target.body.transform.origin + target.motion.offset_at(time);
  return input.level->wall_between(at_height(input.attacker_at(time), centre.z), centre);
}

/// What each part of the work shares.
struct Study {
  const MeleeInput& input;
  const Truth& truth;
  const TargetBatch& everyone;
  TargetBatch judged;
};

MethodResult try_method(const Study& study, const Setup& setup, const Excuses& excuses) {
  constexpr int most_finer = 100;
  const MeleeInput& input = study.input;
  MethodRun run = run_method(input, setup, study.everyone, &study.truth, &excuses);
  const Summary summary = summarize(input, study.truth, study.everyone, run.tallies, run.checks);
  MethodResult result{std::move(run.tallies), summary};
  const bool has_gaps =
      input.judges_mean() ? summary.mendable > input.max_miss_rate
                          : std::ranges::any_of(study.truth.judged(), [&](std::size_t target) {
                              return input.share(result.tallies[target].gap) > input.max_miss_rate;
                            });
  if (!has_gaps) return result;
  Judge judge(input, study.truth, study.judged, &excuses);
  result.finer = judge.least(most_finer, [&](int more) {
    return Setup{setup.hit_box, setup.window, setup.fps, finer(setup.method, more)};
  });
  if (setup.method.type != TraceMethod::Type::points) return result;
  result.thicker = judge.least(most_finer, [&](int centimetres) {
    Setup thicker = setup;
    thicker.method.amount += centimetres;
    return thicker;
  });
  return result;
}

void recommend_steps(const Study& study, const Setup& setup, int jobs, RateResult& rate) {
  rate.curve = curve_of(study.input, study.truth, study.judged, setup, true, jobs);
  rate.recommended_steps = least_passing_count(study.input, rate.curve, &Summary::mendable);
  const auto useful = std::ranges::find_if(rate.curve, [&](const Summary& summary) {
    return summary.mean_miss_rate < rate.curve.back().mean_miss_rate + 0.01;
  });
  rate.useful_steps = candidate_counts()[static_cast<std::size_t>(useful - rate.curve.begin())];
}

void advise(const Study& study, const Setup& setup, RateResult& rate) {
  const MeleeInput& input = study.input;
  rate.now =
      input.uses_method ? rate.methods.front().summary : rate.summaries[current_index(input)];
  rate.best = {setup, rate.now};
  if (input.uses_method) {
    rate.best = rate.methods.front().finer.value_or(rate.best);
  } else if (input.subject == Subject::projectile && !input.methods.empty() &&
             rate.now.missed > input.max_miss_rate &&
             rate.methods.front().summary.missed <= input.max_miss_rate) {
    rate.best.setup.method = input.methods.front();
    rate.best.summary = rate.methods.front().summary;
  } else if (const int steps = rate.recommended_steps.value_or(rate.useful_steps);
             steps > input.current_steps) {
    rate.best.setup.method.count = steps;
    rate.best.summary = rate.curve[static_cast<std::size_t>(steps - 1)];
  }
  const bool unsure =
      input.recommend_by == Recommend::all_misses && !input.uses_method && !rate.recommended_steps;
  if (study.judged.size() > 0 && (unsure || rate.best.summary.missed > input.max_miss_rate))
    rate.fixes = find_fixes(input, study.truth, study.judged, rate.best.setup, rate.best.summary);
}

std::vector<TargetResult> target_results(const Study& study) {
  const MeleeInput& input = study.input;
  const auto outside = contacts_outside_window(input, study.everyone, study.truth);
  std::vector<TargetResult> targets(input.targets.size());
  for (std::size_t target = 0; target < targets.size(); ++target) {
    targets[target].contact_outside_window = outside[target];
    if (!study.truth.touches(target)) continue;
    double time = study.truth.earliest(target);
    if (!input.reach_map) {
      const ImpactResult impact = time_of_impact(study.everyone, target, input.hit_box,
                                                 *input.swing, {time, input.window.high});
      if (impact.touches()) time = impact.time;
    }
    targets[target] = {
        time, input.level ? wall_before(input, input.targets[target], time) : std::nullopt};
  }
  return targets;
}

}  // namespace

MeleeResult simulate(const MeleeInput& input, int jobs) {
  const std::size_t rates = input.frame_rates.size();
  std::vector<std::vector<Ticks>> ticks(rates);
  std::optional<TargetBatch> everyone;
  parallel_for(rates + 1, jobs, [&](std::size_t task) {
    if (task == 0) {
      everyone.emplace(input.targets);
    } else {
      ticks[task - 1] = every_phase(input, input.setup(task - 1));
    }
  });
  const TargetBatch& batch = everyone.value();
  const Truth truth(input, batch, ticks, jobs);
  const Study study{input, truth, batch, {input.targets, truth.judged()}};
  MeleeResult result{{}, truth.judged().size(), std::vector<RateResult>(rates)};
  std::vector<Excuses> excuses(rates);
  for (std::size_t index = 0; index < rates; ++index) {
    RateResult& rate = result.rates[index];
    rate.tallies = tally_phases(batch, input.hit_box, ticks[index], input.step_counts, &truth, jobs,
                                input.methods.empty() ? nullptr : &excuses[index]);
    for (std::size_t i = 0; i < rate.tallies.size(); ++i) {
      rate.summaries.push_back(summarize(input, truth, batch, rate.tallies[i],
                                         checks_per_swing(ticks[index], input.step_counts[i])));
    }
    recommend_steps(study, input.setup(index), jobs, rate);
    rate.methods.resize(input.methods.size());
  }
  // The advice at each rate is the longest task, so those come first. It needs the first method.
  const std::size_t kinds = std::max<std::size_t>(input.methods.size(), 1);
  parallel_for(kinds * rates + 1, jobs, [&](std::size_t task) {
    if (task == kinds * rates) {
      result.targets = target_results(study);
      return;
    }
    const std::size_t index = task % rates;
    if (const std::size_t method = task / rates; method < input.methods.size()) {
      Setup setup = input.setup(index);
      setup.method = input.methods[method];
      result.rates[index].methods[method] = try_method(study, setup, excuses[index]);
    }
    if (task < rates) advise(study, input.setup(index), result.rates[index]);
  });
  return result;
}

std::size_t current_index(const MeleeInput& input) {
  return static_cast<std::size_t>(std::ranges::find(input.step_counts, input.current_steps) -
                                  input.step_counts.begin());
}

}  // namespace hitcheck::melee
