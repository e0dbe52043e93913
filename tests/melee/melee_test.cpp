#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

/// The hit box flies 100 cm a frame along X, and is in contact for 30 cm.
static Ran thrust(const std::vector<std::string>& overrides = {}) {
  return Workspace().run(R"({"kind": "melee", "hitbox": {"DetectionType": "Sphere", "Radius": 5},
    "swing": {"keys": [{"time": 0, "start": [-500, 0, 0]}, {"time": 1, "start": [500, 0, 0]}]}, "window": [0, 1],
    "targets": [{"name": "t", "shape": {"type": "sphere", "radius": 10}}], "fps": 10, "phases": 100})",
                         overrides);
}

/// A blade that turns 90° a frame.
static Ran spin(const std::string& target_x) {
  return Workspace().run(R"({"kind": "melee", "hitbox": {}, "fps": 10, "steps": 64,
    "swing": {"arc": {"inner": 50, "outer": 100, "from_yaw": -170, "to_yaw": 170, "duration": 0.3777777777777778}},
    "targets": [{"name": "t", "shape": {"type": "sphere", "radius": 2}, "location": [)" +
                         target_x + ", 0, 0]}]}");
}

TEST_CASE("The miss rate is one less the contact length over the spacing of poses") {
  const Ran ran = thrust();
  CHECK_THAT(ran.number("/targets/t/first_contact"), near(0.485));
  CHECK_THAT(ran.number("/targets/t/fps/10/steps/0/miss_rate"), near(0.7));
  CHECK_THAT(ran.number("/targets/t/fps/10/steps/2/causes/gap"), near(0.4));
  CHECK(ran.number("/fps/10/recommended_steps") == 4);
  CHECK_THAT(said(ran.findings), has("bUseInterpolation to true and InterpolationSteps to 4"));
  CHECK(thrust({"max_miss_rate=0.5"}).number("/fps/10/recommended_steps") == 2);
}

TEST_CASE("A capsule and a box stand midway and turn with the pose") {
  const std::string pitched =
      R"(swing/keys=[{"time": 0, "start": [-520, 0, 0], "end": [-480, 0, 0], "rotation": [90, 0, 0]},
    {"time": 1, "start": [480, 0, 0], "end": [520, 0, 0], "rotation": [90, 0, 0]}])";
  CHECK_THAT(thrust({pitched, "hitbox/DetectionType=Capsule", "hitbox/HalfHeight=30"})
                 .number("/targets/t/first_contact"),
             near(0.46));
  CHECK_THAT(thrust({pitched, "hitbox/DetectionType=Box", "hitbox/BoxExtent=[1, 2, 50]"})
                 .number("/targets/t/first_contact"),
             near(0.44));
  CHECK_THAT(thrust({pitched, "hitbox/DetectionType=Line"}).number("/targets/t/first_contact"),
             near(0.47));
}

TEST_CASE("A window shorter than a frame misses whenever no tick falls in it") {
  const Ran ran = thrust({"window=[0.49, 0.51]"});
  CHECK_THAT(ran.number("/targets/t/fps/10/steps/16/causes/window"), near(0.8));
  CHECK(ran.text("/fps/10/recommended_steps") == "null");
  CHECK_THAT(said(ran.findings), has("open the window a frame earlier"));
}

TEST_CASE("Chords miss near the tip and hit inside the hilt") {
  // At an angle a from a chord's middle the blade reaches from 50 to 100 times cos 45° / cos a.
  const auto share_within = [](double reach) {
    return std::acos(std::sqrt(0.5) / reach) / std::atan(1.0);
  };
  CHECK_THAT(spin("90").number("/targets/t/fps/10/steps/64/causes/chord"),
             near(share_within(0.88), 0.04));
  const Ran hilt = spin("40");
  CHECK(hilt.text("/targets/t/touched") == "false");
  CHECK_THAT(hilt.number("/targets/t/fps/10/steps/64/ghost_rate"), near(share_within(0.84), 0.04));
  CHECK_THAT(said(hilt.findings), has("melee-ghost-hit"));
}

TEST_CASE("Shapes that only touch overlap, and a line of no length hits nothing") {
  CHECK(thrust({"targets/t/location=[0, 15, 0]"}).text("/targets/t/touched") == "true");
  CHECK(thrust({"targets/t/location=[0, 15.002, 0]"}).text("/targets/t/touched") == "false");
  CHECK_THAT(said(thrust({"hitbox/DetectionType=Line"}).findings), has("one point hits nothing"));
}

TEST_CASE("Only targets entered by min_penetration count toward the recommendation") {
  const std::string grazed = "targets/t/location=[0, 12, 0]";  // Entered by 3 cm, for 18 cm.
  CHECK(thrust({grazed, "min_penetration=2.9"}).number("/fps/10/recommended_steps") == 6);
  CHECK(thrust({grazed, "min_penetration=3.1"}).text("/fps/10/recommended_steps") == "null");
}

TEST_CASE("A montage gives the window and the sockets, at its play rate") {
  const Workspace folder;
  fs::copy(project_path("data"), folder.path("data"));
  const std::string scenario =
      R"({"kind": "melee", "hitbox": {"table": "data/Skills.json", "skill": "Slash"},
    "sockets": {"Weapon/BladeBase": {"bone": "hand_r"}, "BladeTip": {"bone": "hand_r", "offset": [100, 0, 0]}},
    "montages": {"101": {"length": 0.7, "play_rate": 2, "clip": {"file": "data/warden.gltf", "name": "Slash"},
      "notifies": [{"type": "melee", "window": [0.2, 0.4]}]}},
    "targets": [{"name": "t", "shape": {"type": "sphere", "radius": 0.1}, "location": [119.927, 24.188, 27]}]})";
  // At 0.3 s the arm points 2° right of forward from a shoulder at (0, 20), 123 cm above the feet.
  CHECK_THAT(folder.run(scenario).number("/targets/t/first_contact"), near(0.15, 1e-4));
  CHECK_THAT(said(folder.run(scenario, {"sockets/BladeTip/bone=hand_l"}).findings),
             has("no bone") && has("hand_r"));
  CHECK_THAT(said(folder.run(scenario, {"montages/101/clip/name=Slsh"}).findings),
             has("unknown clip") && has("\"Slash\""));
  CHECK_THAT(said(folder.run(scenario, {"hitbox/skill=100"}).findings),
             has("no skill 100") && has("nearest is 101"));
}

TEST_CASE("A zero frame rate is refused at its place") {
  const Ran ran = thrust({"fps=[30, 0]"});
  CHECK(ran.status == Status::error);
  CHECK_THAT(said(ran.findings), has("fps[1] must be above 0"));
}

}  // namespace hitcheck::test
