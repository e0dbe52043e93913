#include "combat/read/read_input.h"

#include "combat/read/read_setup.h"

namespace hitcheck::combat {
namespace {

constexpr Bounds iteration_bounds{.low = 1, .high = 1e7};

Variant read_variant(const Loader& loader, const Setting& scenario, const Setting& change,
                     const std::string& encoding) {
  change.allow({"profile", "tables", "fighters", "montages", "sockets", "level", "duration", "fps",
                "jitter", "steps", "method", "network"});
  if (change.key().empty())
    change.fail("the variant has no name", "Results are listed by name, so give one.");
  return {change.key(), read_setup(loader, scenario.overlaid(change), encoding)};
}

void check_fight_work(const Setting& scenario, const CombatInput& input) {
  double work = 0;
  for (const auto& [name, setup] : input.variants)
    work += static_cast<double>(input.most * setup.fighters.size()) * setup.duration * setup.fps;
  check_work(scenario.place(), work, 1e11, "the iterations, fighters and ticks",
             "Use fewer iterations or a shorter duration.");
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

}  // namespace hitcheck::combat
