// One-minute duels with Sonheim's axe on a real clip. There is no peer, so the ratio is game time
// over processor time.
#include <ctime>

#include <fmt/core.h>

#include "combat/read/read_input.h"
#include "combat/report/results.h"
#include "measure.h"

namespace hitcheck::bench {
namespace {

/// Pairs that face each other, with too much HP to die and too much stamina to rest.
combat::CombatInput duels(const fs::path& shared, int pairs, int iterations) {
  std::string fighters;
  for (int i = 0; i < 2 * pairs; ++i) {
    fighters += fmt::format(
        R"({{"name": "f{}", "row": "Player", "team": {}, "hp": 1e6, "stamina": 1e6, "attack": 10, "defence": 5,
            "location": [{}, {}, 96], "skills": [112], "priority": [112]}},)",
        i, i % 2, 1000 * (i / 2 % 10) + 130 * (i % 2), 1000 * (i / 20));
  }
  const std::string scenario =
      fmt::format(
          R"({{"preset": "sonheim", "fps": 60, "duration": 60, "steps": 4, "iterations": {}, "fighters": [{}],)",
          iterations, fighters) +
      R"(
    "tables": {"skills": "real/tables/sonheim/Skill.json", "characters": "real/tables/sonheim/AreaObject.json"},
    "sockets": {"WeaponMesh/ColStart": {"bone": "handslot.r", "offset": [0, 0, 20]},
                "WeaponMesh/ColEnd": {"bone": "handslot.r", "offset": [0, 0, 140]}},
    "montages": {"112": {"length": 1, "notifies": [{"type": "melee", "window": [0.18, 0.42]}],
      "clip": {"file": "real/characters/kaykit_knight.glb", "name": "1H_Melee_Attack_Slice_Horizontal"}}}})";
  return combat::read_input(
      Loader(), Setting::parse(source_from_text(scenario, "bench", {shared / "bench", shared})), "",
      1);
}

Json compare(const fs::path& shared) {
  const combat::CombatInput few = duels(shared, 1, 1000);
  const combat::CombatInput many = duels(shared, 1, 10'000);
  std::ignore = combat::simulate(few, 1);
  const double few_megabytes = peak_megabytes();

  std::array<Json, 2> results;
  const std::clock_t start = std::clock();
  const double one =
      seconds_of([&] { results[0] = combat::results_of(many, combat::simulate(many, 1)); });
  const double processor = static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  const double many_megabytes = peak_megabytes();
  const double two =
      seconds_of([&] { results[1] = combat::results_of(many, combat::simulate(many, 2)); });

  combat::CombatInput uneven = few;
  uneven.variants.front().setup.jitter = 0.1;
  const double jittered = seconds_of([&] { std::ignore = combat::simulate(uneven, 1); });

  const std::array crowds{duels(shared, 1, 40), duels(shared, 10, 40), duels(shared, 100, 40)};
  const auto crowd = [&](std::size_t i) {
    return [&, i] { std::ignore = combat::simulate(crowds[i], 1); };
  };
  const std::vector<double> sizes = medians(5, {crowd(0), crowd(1), crowd(2)});
  const Json& fighter = results[0].at("fighters").at("f0");
  return Json::object(
      {{"name", "combat"},
       {"processor_seconds", brief(processor)},
       {"swings_per_fighter", fighter.at("swings").at("mean")},
       {"hits_per_fighter", fighter.at("hits").at("mean")},
       {"two_threads_speedup", brief(one / two)},
       {"megabytes_1000", few_megabytes},
       {"megabytes_10000", many_megabytes},
       {"time_20_over_2_fighters", brief(sizes[1] / sizes[0])},
       {"time_200_over_20_fighters", brief(sizes[2] / sizes[1])},
       {"ratio_with_jitter",
        std::round(static_cast<double>(few.most) * few.base().duration / jittered)},
       {"disagreements", pretty(results[0]) == pretty(results[1]) ? 0 : 1},
       {"ratio", std::round(static_cast<double>(many.most) * many.base().duration / processor)}});
}

}  // namespace
}  // namespace hitcheck::bench

int main(int argc, char** argv) {
  return hitcheck::bench::finish([&] {
    return hitcheck::bench::compare(hitcheck::normal_path(argc > 1 ? argv[1] : "../shared"));
  });
}
