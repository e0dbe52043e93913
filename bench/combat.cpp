// One-minute duels with Sonheim's axe on a real clip. There is no peer, so the ratio is game time
// over the time of the whole command on one thread.

#include <fmt/core.h>

#include "measure.h"

namespace hitcheck::bench {
namespace {

/// Pairs that face each other, with too much HP to die and too much stamina to rest.
std::string duels(const fs::path& shared, int pairs, int iterations) {
  std::string fighters;
  for (int i = 0; i < 2 * pairs; ++i) {
    fighters += fmt::format(
        R"({{"name": "f{}", "row": "Player", "team": {}, "hp": 1e6, "stamina": 1e6, "attack": 10, "defence": 5,
            "location": [{}, {}, 96], "skills": [112], "priority": [112]}},)",
        i, i % 2, 1000 * (i / 2 % 10) + 130 * (i % 2), 1000 * (i / 20));
  }
  const auto real = [&](const char* name) {
    return one_line(Json(to_utf8(shared / "real" / name)));
  };
  return fmt::format(
      R"({{"version": 2, "kind": "combat", "preset": "sonheim", "fps": 60, "duration": 60, "steps": 4, "iterations": {}, "fighters": [{}],
    "tables": {{"skills": {}, "characters": {}}},
    "sockets": {{"WeaponMesh/ColStart": {{"bone": "handslot.r", "offset": [0, 0, 20]}},
                "WeaponMesh/ColEnd": {{"bone": "handslot.r", "offset": [0, 0, 140]}}}},
    "montages": {{"112": {{"length": 1, "notifies": [{{"type": "melee", "window": [0.18, 0.42]}}],
      "clip": {{"file": {}, "name": "1H_Melee_Attack_Slice_Horizontal"}}}}}}}})",
      iterations, fighters, real("tables/sonheim/Skill.json"),
      real("tables/sonheim/AreaObject.json"), real("characters/kaykit_knight.glb"));
}

Json compare(const fs::path& shared, const fs::path& program) {
  constexpr int iterations = 10'000;
  const fs::path folder = program.parent_path() / "bench-combat";
  const auto command = [&](const std::string& name, int pairs, int count,
                           const std::string& flags) {
    write_whole(folder / (name + ".json"), duels(shared, pairs, count));
    return command_in(folder, program, fmt::format("run {}.json {}", name, flags));
  };
  command("few", 1, iterations / 10, "--jobs 1")();
  const double few_megabytes = peak_megabytes(RUSAGE_CHILDREN);
  const double one = seconds_of(command("many", 1, iterations, "--jobs 1"));
  const double many_megabytes = peak_megabytes(RUSAGE_CHILDREN);
  const double two = seconds_of(command("many", 1, iterations, "--jobs 2 --out two"));
  const double jittered =
      seconds_of(command("many", 1, iterations, "--jobs 1 --out jitter --set jitter=0.1"));
  const std::vector<double> sizes =
      medians(3, {command("2", 1, 200, "--jobs 1"), command("20", 10, 200, "--jobs 1"),
                  command("200", 100, 200, "--jobs 1")});
  const std::string report = read_bytes({folder / "out/many/report.json", folder});
  const Json fighter = Json::parse(report).at("results").at("fighters").at("f0");
  return Json::object(
      {{"name", "combat"},
       {"command_seconds", brief(one)},
       {"swings_per_fighter", fighter.at("swings").at("mean")},
       {"hits_per_fighter", fighter.at("hits").at("mean")},
       {"two_threads_speedup", brief(one / two)},
       {"megabytes_1000", few_megabytes},
       {"megabytes_10000", many_megabytes},
       {"time_20_over_2_fighters", brief(sizes[1] / sizes[0])},
       {"time_200_over_20_fighters", brief(sizes[2] / sizes[1])},
       {"ratio_with_jitter", std::round(60 * iterations / jittered)},
       {"disagreements", report == read_bytes({folder / "two/many/report.json", folder}) ? 0 : 1},
       {"ratio", std::round(60 * iterations / one)}});
}

}  // namespace
}  // namespace hitcheck::bench

int main(int argc, char** argv) {
  return hitcheck::bench::run_benchmark(argc, argv, hitcheck::bench::compare);
}
