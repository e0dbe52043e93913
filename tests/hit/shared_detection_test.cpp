// Melee and combat must give one verdict on one swing, whatever its shape and method.
#include <fmt/core.h>

#include "combat/arena.h"

namespace hitcheck::test {
namespace {

/// The arena's blade against a body at `place`, as `melee` sees it. One phase puts the first tick
/// half a frame after the window opens, which is then at 0.1 s, as in the fight.
Ran as_melee(const std::string& place, const std::vector<std::string>& changes) {
  return Workspace().run(
      fmt::format(
          R"({{"kind": "melee", "hitbox": {{}}, "fps": 10, "phases": 1, "steps": 0, "window": [0.05, 0.4],
    "swing": {{"arc": {{"pivot": [0, 0, 96], "inner": 20, "outer": 150, "from_yaw": -100, "to_yaw": 100, "duration": 0.5}}}},
    "targets": [{{"name": "b", "shape": {{"type": "sphere", "radius": 9}}, "location": {}}}]}})",
          place),
      changes);
}

bool hits_in_fight(const std::string& place, std::vector<std::string> changes) {
  changes.insert(changes.end(), {"fps=10", R"(fighters/b/shape={"type": "sphere", "radius": 9})",
                                 "fighters/b/location=" + place});
  return mean(Arena{{attack_of("MeleeAttack", 1)}, {with_blade()}}.run(changes), "a/hits") == 1;
}

std::string random_place(Random& random) {
  return fmt::format("[{}, {}, 96]", random.uniform(20, 170), random.uniform(-110, 110));
}

/// Whether the game hits the one target, whether or not it is really touched.
bool melee_hits(const Ran& ran, const std::string& result) {
  return ran.at("/targets/b/touched") == Json(true) ? ran.number(result + "/mean_miss_rate") == 0
                                                    : ran.number(result + "/ghost_rate") == 1;
}

}  // namespace

TEST_CASE("A fight traces a swing by any of melee's methods, with the same verdicts") {
  const std::string method = GENERATE(R"({"name": "m", "type": "points", "count": 3, "radius": 6})",
                                      R"({"name": "m", "type": "fixed_time", "step": 0.04})",
                                      R"({"name": "m", "type": "by_distance", "step": 60})",
                                      R"({"name": "m", "type": "sample_animation", "count": 2})");
  Random random(5);
  int hits = 0;
  int unlike_ticks = 0;
  for (int trial = 0; trial < 24; ++trial) {
    const std::string place = random_place(random);
    INFO(method << " at " << place);
    const bool hit = hits_in_fight(place, {"method=" + method});
    REQUIRE(hit == melee_hits(as_melee(place, {"methods=[" + method + "]"}), "/fps/10/methods/m"));
    hits += hit ? 1 : 0;
    unlike_ticks += hit == hits_in_fight(place, {}) ? 0 : 1;
  }
  CHECK(hits > 0);
  CHECK(hits < 24);
  CHECK(unlike_ticks > 0);
}

TEST_CASE("A fight swings any shape that melee can, and its hollow hits nothing") {
  const auto hits_at = [](const std::string& place) {
    return hits_in_fight(
        place,
        {R"(montages/1/notifies=[{"type": "melee", "window": [0.1, 0.4], "swing": {"keys": [{"time": 0, "start": [0, 0, 0]}]},
      "shape": {"type": "arc", "inner_radius": 100, "outer_radius": 140, "height": 20, "angle": 180, "segments": 16}}])"});
  };
  CHECK(hits_at("[120, 0, 96]"));
  CHECK(hits_at("[0, 120, 96]"));
  CHECK_FALSE(hits_at("[80, 0, 96]"));
  CHECK_FALSE(hits_at("[-120, 0, 96]"));
}

TEST_CASE("Melee takes a notify's shape, grown by its radius or else the scenario's") {
  const Workspace folder;
  folder.write("skills.json",
               R"([{"Name": "S", "SkillID": 1, "AttackData": [{"HitBoxData": {"Radius": 500}}]}])");
  const auto contact = [&](const std::vector<std::string>& changes) {
    return folder
        .run(R"({"kind": "melee", "hitbox": {"table": "skills.json", "skill": 1}, "phases": 1,
      "montages": {"1": {"length": 1, "notifies": [{"type": "melee", "window": [0, 1], "shape": {"type": "box", "extent": [20, 5, 5]}, "radius": 4,
        "swing": {"keys": [{"time": 0, "start": [0, 0, 0]}, {"time": 1, "start": [100, 0, 0]}]}}]}},
      "targets": [{"name": "b", "shape": {"type": "sphere", "radius": 10}, "location": [100, 0, 0]}]})",
             changes)
        .number("/targets/b/first_contact");
  };
  CHECK_THAT(contact({}), near((100 - 20 - 4 - 10) / 100.0, 1e-5));
  CHECK_THAT(contact({"hitbox/Radius=30"}), near((100 - 20 - 30 - 10) / 100.0, 1e-5));
}

}  // namespace hitcheck::test
