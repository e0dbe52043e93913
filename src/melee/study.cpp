#include "melee/study.h"

#include <set>

#include "core/parallel.h"
#include "melee/contact.h"

namespace hitcheck::melee {
namespace {

std::vector<int> all_step_counts(const Study& study) {
  std::set<int> counts(study.step_counts.begin(), study.step_counts.end());
  counts.insert(0);
  for (int steps = 2; steps <= most_steps; ++steps) counts.insert(steps);
  return {counts.begin(), counts.end()};
}

/// Which count a miss in this phase adds to.
int Tally::*cause_of_miss(const Study& study, const Probe& probe, const Ticks& ticks, double first,
                          bool chord_hits) {
  const Interval ticked{std::max(ticks.time.low, first), ticks.time.high};
  if (ticks.poses.empty() || ticked.size() < 0 || !first_contact(probe, *study.swing, ticked))
    return &Tally::window;
  return chord_hits ? &Tally::gap : &Tally::chord;
}

std::map<int, Tally> tally(const Study& study, const Probe& probe, std::optional<double> contact,
                           std::span<const Ticks> phases, std::span<const int> counts) {
  std::map<int, Tally> tallies;
  for (const Ticks& ticks : phases) {
    const Playback playback = play(probe, ticks, counts);
    const auto fault = contact ? cause_of_miss(study, probe, ticks, *contact, playback.chord_hits)
                               : &Tally::ghosts;
    for (std::size_t i = 0; i < counts.size(); ++i)
      tallies[counts[i]].*fault += playback.hits[i] == contact.has_value() ? 0 : 1;
  }
  return tallies;
}

}  // namespace

Outcome run_study(const Study& study, int jobs) {
  std::vector<std::vector<Ticks>> ticks;
  for (const double fps : study.frame_rates) {
    ticks.emplace_back();
    for (int phase = 0; phase < study.phases; ++phase)
      ticks.back().push_back(study.ticks(fps, phase));
  }
  const std::vector<int> counts = all_step_counts(study);
  Outcome outcome{std::vector<TargetOutcome>(study.targets.size())};
  parallel_for(study.targets.size(), jobs, [&](std::size_t index) {
    const Probe probe(study.hit_box, study.targets[index].body);
    TargetOutcome& target = outcome.targets[index];
    target.first_contact = first_contact(probe, *study.swing, study.window);
    target.judged = target.first_contact &&
                    first_contact(probe, *study.swing, study.window, study.min_penetration);
    for (const auto& phases : ticks)
      target.tallies.push_back(tally(study, probe, target.first_contact, phases, counts));
  });
  return outcome;
}

std::optional<std::size_t> Outcome::worst_target(std::size_t rate, int steps) const {
  const auto misses = [&](std::size_t target) {
    return targets[target].tallies[rate].at(steps).misses();
  };
  std::optional<std::size_t> worst;
  for (std::size_t target = 0; target < targets.size(); ++target) {
    if (targets[target].judged && (!worst || misses(target) > misses(*worst))) worst = target;
  }
  return worst;
}

Tally Outcome::worst_tally(std::size_t rate, int steps) const {
  const auto worst = worst_target(rate, steps);
  return worst ? targets[*worst].tallies[rate].at(steps) : Tally();
}

std::optional<int> recommended_steps(const Study& study, const Outcome& outcome, std::size_t rate) {
  if (!outcome.worst_target(rate, 0)) return std::nullopt;
  std::optional<int> least;
  for (int steps = most_steps; steps >= 0; steps = steps == 2 ? 0 : steps - 1) {
    if (study.share(outcome.worst_tally(rate, steps).misses()) > study.max_miss_rate) break;
    least = steps;
  }
  return least;
}

}  // namespace hitcheck::melee
