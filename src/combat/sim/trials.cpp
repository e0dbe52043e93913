#include "combat/sim/trials.h"

#include "combat/sim/fight.h"
#include "core/parallel.h"

namespace hitcheck::combat {
namespace {

double error_of(std::span<const Totals> variants) {
  double error = 0;
  for (const Totals& totals : variants) {
    for (std::size_t team = 0; team < totals.teams.size(); ++team) {
      const Moments& rate = totals.teams[team].damage_per_second.moments();
      error = std::max({error, totals.win_rate(team).ci95(),
                        rate.mean() == 0 ? 0 : rate.ci95() / std::abs(rate.mean())});
    }
  }
  return error;
}

Rate decided_by_order(const CombatInput& input, std::size_t fights, int jobs) {
  std::vector<char> differs(std::min<std::size_t>(fights, 40));
  FightSetup together = input.base();
  together.rules.fight.ties = Ties::together;
  parallel_for(differs.size(), jobs, [&](std::size_t i) {
    PoseCache poses;
    const auto winner = play(input.base(), input.seed, input.first + i, poses).winner;
    differs[i] =
        winner && winner != play(together, input.seed, input.first + i, poses).winner ? 1 : 0;
  });
  return {static_cast<std::size_t>(std::ranges::count(differs, 1)), differs.size()};
}

}  // namespace

// Fights are played in blocks of a fixed size and added up in order, so no result, and no decision
// to stop, depends on the number of threads.
CombatResult simulate(const CombatInput& input, int jobs) {
  constexpr std::size_t block = 200;
  const std::size_t width = input.variants.size();
  CombatResult result;
  for (const Variant& variant : input.variants) {
    result.totals.emplace_back(variant.setup);
    if (!variant.name.empty()) result.differences.emplace_back(input.base(), variant.setup);
  }
  std::vector<FightResult> fights;
  std::vector<PoseCache> poses(static_cast<std::size_t>(std::max(jobs, 1)));
  for (std::size_t done = 0; done < input.most; done += block) {
    fights.resize(std::min(block, input.most - done) * width);
    const auto iteration_of = [&](std::size_t i) { return input.first + done + i / width; };
    // Each thread takes neighbouring fights, so that the first fault is the same on any number.
    parallel_for(poses.size(), jobs, [&](std::size_t part) {
      for (std::size_t i = part * fights.size() / poses.size();
           i < (part + 1) * fights.size() / poses.size(); ++i)
        fights[i] = play(input.variants[i % width].setup, input.seed, iteration_of(i), poses[part]);
    });
    for (std::size_t i = 0; i < fights.size(); ++i) {
      const std::size_t variant = i % width;
      result.totals[variant].add(input.variants[variant].setup, fights[i], iteration_of(i));
      if (variant > 0) result.differences[variant - 1].add(fights[i - variant], fights[i]);
    }
    result.error = error_of(result.totals);
    if (input.target_error && result.error <= *input.target_error) break;
  }
  for (Totals& totals : result.totals) totals.settle();
  const Totals& base = result.totals.front();
  if (input.base().rules.fight.ties != Ties::together && base.fastest != 0)
    result.decided_by_order = decided_by_order(input, base.fights, jobs);
  return result;
}

}  // namespace hitcheck::combat
