#include "combat/read/read_input.h"

#include "combat/read/read_setup.h"
#include "load/game/profile.h"
#include "load/scenario_keys.h"

namespace hitcheck::combat {
namespace {

constexpr Bounds iteration_bounds{.low = 1, .high = 1e7};

constexpr Bounds fps_bounds{.low = 1, .high = 1000};

struct VariantKeys : ObjectKeys {
  VariantKeys() : ObjectKeys("variant", {&profile_choice_keys(), &fight_keys()}) {}
};

struct CombatKeys : ObjectKeys {
  CombatKeys() : ObjectKeys("combat", {&keys<ScenarioKeys>(), &fight_keys()}) {}
  Key<int> iterations{this, "iterations", takes::integer(iteration_bounds),
                      by_default("1, or with `target_error` 100,000"),
                      "How many fights are played at most."};
  Key<double> target_error{
      this, "target_error", takes::number({.low = 0, .high = 0.5, .above_low = true}), omissible,
      "Stops once every team's win rate is known to within this, and its damage per second to "
      "within this share. It is checked every 200 fights."};
  Key<int> replay{this, "replay", takes::integer(iteration_bounds), omissible,
                  "Plays only this iteration, as in `--set replay=17`."};
  Key<Setting> frame_rates{
      this, "frame_rates",
      takes::either({takes::boolean().form, takes::list_of(takes::number(fps_bounds), 2).form}),
      by_default("`true` if the profile rounds timers or loses ticks"),
      "Compares damage a second at these rates, over up to 200 fights each. `true` is 20, 30, 60, "
      "120 and 144."};
  Key<std::vector<Located<Setting>>> variants{
      this, "variants", takes::map_of(takes::overlay(keys<VariantKeys>())), omissible,
      R"(Changes to compare with the scenario, by name. Each is laid over it, as in `{"slow": {"fps": 30}}`.)"};
};

Variant read_variant(const Loader& loader, const Setting& scenario, const Setting& change,
                     const std::string& encoding) {
  keys<VariantKeys>().check(change);
  if (change.key().empty())
    change.fail("the variant has no name", "Results are listed by name, so give one.");
  return {change.key(), read_setup(loader, scenario.overlaid(change), encoding)};
}

std::vector<double> read_frame_rates(const Setting& scenario, const FightSetup& setup) {
  const auto given = keys<CombatKeys>().frame_rates.find(scenario);
  const FightRules& rules = setup.rules.fight;
  std::set<double> rates{20, 30, 60, 120, 144, setup.fps};
  if (given && given->kind() != ValueKind::boolean) {
    rates.clear();
    for (const Setting& rate : given->items(2)) rates.insert(rate.number(fps_bounds));
  } else if (given ? !given->boolean() : rules.timers == Timers::carried && rules.lost_ticks == 0) {
    rates.clear();
  }
  return {rates.begin(), rates.end()};
}

void check_fight_work(const Setting& scenario, const CombatInput& input) {
  double work = 0;
  for (const auto& [name, setup] : input.variants)
    work += static_cast<double>(input.most * setup.fighters.size()) * setup.duration * setup.fps;
  for (const double fps : input.frame_rates)
    work +=
        static_cast<double>(std::min<std::size_t>(input.most, 200) * input.base().fighters.size()) *
        input.base().duration * fps;
  check_work(scenario.place(), work, 1e11, "the iterations, fighters and ticks",
             "Use fewer iterations or a shorter duration.");
}

}  // namespace

const ObjectKeys& scenario_keys() {
  return keys<CombatKeys>();
}

CombatInput read_input(const Loader& loader, const Setting& scenario, const std::string& encoding,
                       std::uint64_t seed) {
  const auto& key = keys<CombatKeys>();
  CombatInput input{.seed = seed,
                    .target_error = key.target_error.find(scenario),
                    .place = key.target_error.in(scenario).value_or(scenario).place()};
  input.most =
      static_cast<std::size_t>(key.iterations.value_or(scenario, input.target_error ? 100'000 : 1));
  if (const auto replay = key.replay.find(scenario)) {
    input.first = static_cast<std::size_t>(*replay);
    input.most = 1;
    input.target_error.reset();
  }
  input.variants.push_back({"", read_setup(loader, scenario, encoding)});
  for (const Located<Setting>& change : key.variants.value_or(scenario))
    input.variants.push_back(read_variant(loader, scenario, change.value, encoding));
  input.frame_rates = read_frame_rates(scenario, input.base());
  check_fight_work(scenario, input);
  return input;
}

}  // namespace hitcheck::combat
