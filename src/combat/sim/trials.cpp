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
  return {change.key(), read_setup(loader, scenario.overlaid(change), encoding)};
}

void check_fight_work(const Setting& scenario, const CombatInput& input) {
  double work = 0;
  for (const auto& [name, setup] : input.variants)
    work += static_cast<double>(input.most * setup.fighters.size()) * setup.duration * setup.fps;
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

CombatInput read_input(const Loader& loader, const Setting& scenario, const std::string& encoding,
                       std::uint64_t seed) {
  CombatInput input{.seed = seed, .place = scenario.place()};
  if (const auto target = scenario.find("target_error")) {
    input.target_error = target->number({.low = 0, .high = 0.5, .above_low = true});
    input.place = target->place();
  }
  input.most = static_cast<std::size_t>(
      scenario.integer_or("iterations", input.target_error ? 100'000 : 1, iteration_bounds));
  if (const auto replay = scenario.find("replay")) {
    input.first = static_cast<std::size_t>(replay->integer(iteration_bounds));
    input.most = 1;
    input.target_error.reset();
  }
  input.variants.push_back({"", read_setup(loader, scenario, encoding)});
  for (const Setting& change : scenario.section("variants").members())
    input.variants.push_back(read_variant(loader, scenario, change, encoding));
  check_fight_work(scenario, input);
  return input;
}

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
  for (std::size_t done = 0; done < input.most; done += block) {
    fights.resize(std::min(block, input.most - done) * width);
    const auto iteration_of = [&](std::size_t i) { return input.first + done + i / width; };
    parallel_for(fights.size(), jobs, [&](std::size_t i) {
      fights[i] = play(input.variants[i % width].setup, input.seed, iteration_of(i));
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
  return result;
}

}  // namespace hitcheck::combat
