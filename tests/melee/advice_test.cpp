#include <set>

#include <fmt/core.h>

#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// A sphere that flies 100 cm a frame along X, and is in contact with its target for 30 cm.
static Ran lunge(const std::vector<std::string>& overrides = {}) {
  return Workspace().run(
      R"({"version": 2, "kind": "melee", "hitbox": {"DetectionType": "Sphere", "Radius": 5},
    "swing": {"keys": [{"time": 0, "start": [-500, 0, 0]}, {"time": 1, "start": [500, 0, 0]}]},
    "targets": [{"name": "t", "shape": {"type": "sphere", "radius": 10}}], "fps": 10, "phases": 100})",
      overrides);
}

static std::string random_swing(Random& random, int trial) {
  const std::array boxes{R"("DetectionType": "Line")", R"("DetectionType": "Sphere", "Radius": 4)",
                         R"("DetectionType": "Box", "BoxExtent": [2, 3, 45])"};
  const std::array methods{"", R"("method": {"type": "points", "count": 3},)", "",
                           R"("method": {"type": "by_distance", "step": 60},)", ""};
  std::string targets;
  for (int i = 0; i < 4 && trial % 2 == 0; ++i) {
    const Vec3 place = axes_of(Rotator{0, random.uniform(-90, 90), 0}).x * random.uniform(50, 140);
    targets += fmt::format(
        R"({}{{"name": "t{}", "shape": {{"type": "sphere", "radius": {}}}, "location": [{}, {}, 0]}})",
        i == 0 ? "" : ",", i, random.uniform(3, 20), place.x, place.y);
  }
  return fmt::format(
      R"({{"version": {}, "kind": "melee", "hitbox": {{{}}}, {} "fps": {}, "steps": 0, "phases": 16, "late_tick": {},
    "swing": {{"arc": {{"inner": 30, "outer": 130, "from_yaw": -120, "to_yaw": 120, "duration": {}}}}}, "window": [{}, {}], {}}})",
      trial % 4 < 3 ? 2 : 1, boxes[static_cast<std::size_t>(trial) % 3],
      methods[static_cast<std::size_t>(trial) % 5], trial % 7 < 4 ? 15 : 30, trial % 11 == 0,
      random.uniform(0.25, 0.5), random.uniform(0.03, 0.1), random.uniform(0.18, 0.24),
      targets.empty() ? R"("reach_map": {"cells": 14})" : R"("targets": [)" + targets + "]");
}

TEST_CASE("A fix that is said to pass does pass when it is applied and run again", "[slow]") {
  Random random(15);
  const Workspace folder;
  std::set<std::string> kinds;
  for (int trial = 0; trial < 30; ++trial) {
    const std::string scenario = random_swing(random, trial);
    const Ran ran = folder.run(scenario);
    const auto passes = [&](const std::vector<std::string>& overrides) {
      const Ran again = folder.run(scenario, overrides);
      INFO(scenario << "\n" << one_line(json_array(overrides)) << "\n" << said(again.findings));
      REQUIRE(again.status == Status::pass);
      CHECK_THAT(said(again.findings), !has("melee-tunneling") && !has("melee-touches-nothing"));
      if (ran.at("").contains("reach_map"))
        CHECK(again.number("/reach_map/judged_area") == ran.number("/reach_map/judged_area"));
    };
    const Json& rate = ran.at("/fps").front();
    for (const auto& [kind, remedy] : rate.at("remedies").items()) {
      kinds.insert(kind);
      passes(remedy.at("set").get<std::vector<std::string>>());
    }
    for (const Json& fix : rate.at("fixes"))
      passes({"hitbox=" + one_line(fix.at("hitbox")), "window=" + one_line(fix.at("window")),
              "fps=" + one_line(fix.at("fps")), "steps=" + one_line(fix.at("steps"))});
  }
  for (const char* kind :
       {"size", "tick_rate", "window", "window_and_size", "true_poses", "window_and_true_poses"}) {
    INFO(kind);
    CHECK(kinds.contains(kind));
  }
}

TEST_CASE(
    "The advice leads with the count that steps can earn and its cost, then says what remains") {
  CHECK_THAT(lunge().text("/fps/10/advice"),
             has("InterpolationSteps to 4: misses fall from 70% to 0% of swings, for 37 traces a "
                 "swing in place of 10."));
  // Contact lasts from 0.485 to 0.515 s, and the last tick comes before that in 85% of swings.
  const Ran cut = lunge({"window=[0, 0.5]"});
  CHECK(cut.number("/fps/10/recommended_steps") == 0);
  CHECK_THAT(cut.text("/fps/10/advice"), has("What remains: 85% because the contact falls before "
                                             "the window's first tick or after its last.") &&
                                             has("This passes: open the window"));
  CHECK(lunge({"window=[0, 0.5]", "recommend_by=all_misses"}).text("/fps/10/recommended_steps") ==
        "null");
}

TEST_CASE("A target between two points is mended by more points or a larger radius") {
  // The points lie 30 cm apart, and the cube from 100 to 110 cm out is 10 cm from the nearest.
  const Ran ran = Workspace().run(
      R"({"version": 2, "kind": "melee", "hitbox": {"DetectionType": "Sphere", "Radius": 2}, "fps": 600, "phases": 4,
    "swing": {"arc": {"inner": 30, "outer": 150, "from_yaw": -80, "to_yaw": 80, "duration": 0.3}}, "method": {"type": "points", "count": 5},
    "targets": [{"name": "t", "shape": {"type": "box", "extent": [5, 5, 5]}, "location": [105, 0, 0]}]})");
  CHECK(ran.number("/fps/600/methods/points/causes/gap") == 1);
  CHECK(ran.number("/fps/600/methods/points/finer/count") == 6);  // The fourth is then 102 cm out.
  CHECK(ran.number("/fps/600/methods/points/thicker/radius") == 10);
  CHECK_THAT(ran.text("/fps/600/advice"),
             has("Sweep 6 points along the blade") && !has("InterpolationSteps"));
}

TEST_CASE("A window of no length is one test, on the first tick from then on") {
  // The sphere is at the target's centre at 0.5 s, and leaves it 0.015 s later.
  const Ran ran = lunge({"window=[0.5, 0.5]"});
  CHECK(ran.number("/fps/10/checks") == 1);
  CHECK_THAT(ran.number("/targets/t/fps/10/steps/0/miss_rate"), near(0.85));
  CHECK(lunge({"window=[0.5, 0.5]", "targets/t/shape/radius=100"}).number("/fps/10/missed") == 0);
}

TEST_CASE("A target that the blade passes through outside the window is reported") {
  const Ran ran = lunge({"window=[0, 0.3]"});
  CHECK_THAT(ran.number("/targets/t/contact_outside_window"), near(0.485, 1e-5));
  CHECK_THAT(said(ran.findings), has("passes through \"t\" at 0.485 s, after the window closes"));
  CHECK_THAT(said(lunge().findings), !has("melee-outside-window"));
}

TEST_CASE("A projectile that is not swept misses by its stride, and one that is swept does not") {
  const std::string scenario =
      R"({"version": 2, "kind": "melee", "projectile": {"speed": 6000, "radius": 5}, "fps": 30, "phases": 200})";
  // It moves 200 cm a tick. It overlaps a character for 70 cm, and the wall for 20.
  const Ran ran = Workspace().run(scenario);
  CHECK_THAT(ran.number("/targets/character/fps/30/steps/0/miss_rate"), near(0.65, 0.006));
  CHECK_THAT(ran.number("/fps/30/missed"), near(0.9, 0.006));
  CHECK(ran.number("/fps/30/recommended_steps") == 10);
  CHECK_THAT(ran.text("/fps/30/advice"), has("Sweep it"));
  CHECK(Workspace().run(scenario, {"projectile/swept=true"}).number("/fps/30/missed") == 0);
  CHECK_THAT(Workspace().run(scenario, {"projectile/length=80"}).number("/fps/30/missed"),
             near(0.5, 0.006));
}

}  // namespace hitcheck::test
