#include "combat/sim/trials.h"

#include "combat/read/read_setup.h"
#include "combat/sim/fight.h"
#include "core/parallel.h"

namespace hitcheck::combat {
namespace {

constexpr Bounds iteration_bounds{.low = 1, .high = 1e7};

Variant read_variant(const Loader& loader, const Setting& scenario, const Setting& change,
                     const std::string& encoding) {
  change.allow({"profile", "tables", "fighters", "montages", "sockets", "level", "duration", "fps",
                "jitter", "steps", "network"});
  if (change.key().empty())
    change.fail("the variant has no name", "Results are listed by name, so give one.");
  return {change.key(), read_battle(loader, scenario.overlaid(change), encoding)};
}

void check_fight_work(const Setting& scenario, const Trials& trials) {
  double work = 0;
  for (const auto& [name, battle] : trials.variants)
    work +=
        static_cast<double>(trials.most * battle.fighters.size()) * battle.duration * battle.fps;
  check_work(scenario, work, 1e11, "the iterations, fighters and ticks",
             "Use fewer iterations or a shorter duration.");
}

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

}  // namespace

Trials read_trials(const Loader& loader, const Setting& scenario, const std::string& encoding,
                   std::uint64_t seed) {
  Trials trials{.seed = seed, .place = scenario.place()};
  if (const auto target = scenario.find("target_error")) {
    trials.target_error = target->number({.low = 0, .high = 0.5, .above_low = true});
    trials.place = target->place();
  }
  trials.most = static_cast<std::size_t>(
      scenario.integer_or("iterations", trials.target_error ? 100'000 : 1, iteration_bounds));
  if (const auto replay = scenario.find("replay")) {
    trials.first = static_cast<std::size_t>(replay->integer(iteration_bounds));
    trials.most = 1;
    trials.target_error.reset();
  }
  trials.variants.push_back({"", read_battle(loader, scenario, encoding)});
  for (const Setting& change : scenario.section("variants").members())
    trials.variants.push_back(read_variant(loader, scenario, change, encoding));
  check_fight_work(scenario, trials);
  return trials;
}

// Fights are played in blocks of a fixed size and added up in order, so no result, and no decision
// to stop, depends on the number of threads.
Verdict run_trials(const Trials& trials, int jobs) {
  constexpr std::size_t block = 200;
  const std::size_t width = trials.variants.size();
  Verdict verdict;
  for (const Variant& variant : trials.variants) {
    verdict.totals.emplace_back(variant.battle);
    if (!variant.name.empty()) verdict.differences.emplace_back(trials.base(), variant.battle);
  }
  std::vector<FightResult> fights;
  for (std::size_t done = 0; done < trials.most; done += block) {
    fights.resize(std::min(block, trials.most - done) * width);
    const auto iteration_of = [&](std::size_t i) { return trials.first + done + i / width; };
    parallel_for(fights.size(), jobs, [&](std::size_t i) {
      fights[i] = play(trials.variants[i % width].battle, trials.seed, iteration_of(i));
    });
    for (std::size_t i = 0; i < fights.size(); ++i) {
      const std::size_t variant = i % width;
      verdict.totals[variant].add(trials.variants[variant].battle, fights[i], iteration_of(i));
      if (variant > 0) verdict.differences[variant - 1].add(fights[i - variant], fights[i]);
    }
    verdict.error = error_of(verdict.totals);
    if (trials.target_error && verdict.error <= *trials.target_error) break;
  }
  for (Totals& totals : verdict.totals) totals.settle();
  return verdict;
}

}  // namespace hitcheck::combat
