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
static Ran spin(const std::string& target_x, const std::vector<std::string>& overrides = {}) {
  return Workspace().run(R"({"kind": "melee", "hitbox": {}, "fps": 10, "steps": 64,
    "swing": {"arc": {"inner": 50, "outer": 100, "from_yaw": -170, "to_yaw": 170, "duration": 0.3777777777777778}},
    "targets": [{"name": "t", "shape": {"type": "sphere", "radius": 2}, "location": [)" +
                             target_x + ", 0, 0]}]}",
                         overrides);
}

TEST_CASE("The miss rate is one less the contact length over the spacing of poses") {
  const Ran ran = thrust();
  CHECK_THAT(ran.number("/targets/t/first_contact"), near(0.485));
  CHECK_THAT(ran.number("/targets/t/fps/10/steps/0/miss_rate"), near(0.7));
  CHECK_THAT(ran.number("/targets/t/fps/10/steps/2/causes/gap"), near(0.4));
  CHECK(ran.number("/fps/10/recommended_steps") == 4);
  CHECK_THAT(said(ran.findings), has("bUseInterpolation to true and InterpolationSteps to 4"));
  const Ran lenient = thrust({"max_miss_rate=0.5"});
  CHECK(lenient.number("/fps/10/recommended_steps") == 2);
  CHECK(lenient.number("/fps/10/useful_steps") == 4);  // Three steps still miss 10%.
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
  CHECK_THAT(said(ran.findings), has("More steps are not worth paying for") && has("This passes:"));
  CHECK_THAT(ran.headline, has("It takes more than a higher count at 10 fps"));
  // The window never holds a second tick to blend toward.
  CHECK(ran.number("/fps/10/useful_steps") == 0);
  // The window of 0.02 s holds a tick in every phase from 50 fps on.
  CHECK(ran.number("/fps/10/fixes/tick_rate/fps") == 50);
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

TEST_CASE("Each fix passes when it is run, and a little less does not") {
  const Ran ran = spin("90");
  // The chord's tip passes 70.71 cm out, and the target begins at 88.
  CHECK(ran.number("/fps/10/fixes/size/hitbox/Radius") == 18);
  CHECK_THAT(ran.text("/fps/10/advice"), has("DetectionType to Sphere and Radius to 18"));
  CHECK(spin("90", {"hitbox/DetectionType=Sphere", "hitbox/Radius=18"})
            .number("/fps/10/recommended_steps") == ran.number("/fps/10/fixes/size/steps"));
  CHECK(spin("90", {"hitbox/DetectionType=Sphere", "hitbox/Radius=17"})
            .text("/fps/10/recommended_steps") == "null");
  // 100 cos(450° / fps) reaches 88 from 15.9 fps.
  CHECK(ran.number("/fps/10/fixes/tick_rate/fps") == 16);
  CHECK(spin("90", {"fps=16"}).number("/fps/16/recommended_steps") ==
        ran.number("/fps/10/fixes/tick_rate/steps"));
}

TEST_CASE("The truth finds a 1 mm target that a 50 m/s blade grazes") {
  const std::string blade =
      R"(swing/keys=[{"time": 0, "start": [-2500, 0, 0], "end": [-2500, 100, 0]}, {"time": 1, "start": [2500, 0, 0], "end": [2500, 100, 0]}])";
  const auto grazed_at = [&](const std::string& y) {
    return thrust({blade, "hitbox/DetectionType=Line", "targets/t/shape/radius=0.05",
                   "targets/t/location=[123.4, " + y + ", 0]"});
  };
  CHECK_THAT(grazed_at("100.049").number("/targets/t/first_contact"),
             near((2623.4 - std::sqrt(0.0025 - 0.049 * 0.049)) / 5000, 2e-7));
  CHECK(grazed_at("100.051").text("/targets/t/touched") == "false");
}

TEST_CASE("Moving targets and a moving attacker change the closing speed") {
  // The two close at 200 cm a frame, and meet 15 cm apart.
  const Ran oncoming =
      thrust({"targets/t/location=[500, 0, 0]", "targets/t/velocity=[-1000, 0, 0]"});
  CHECK_THAT(oncoming.number("/targets/t/first_contact"), near(985.0 / 2000));
  CHECK_THAT(oncoming.number("/targets/t/fps/10/steps/0/miss_rate"), near(0.85, 0.011));
  // The blend sweeps only the weapon's half of the closing distance: 130 of 200 cm with its radii.
  CHECK_THAT(oncoming.number("/targets/t/fps/10/steps/16/causes/chord"), near(0.35, 0.011));
  const Ran running =
      thrust({R"(attacker={"location": [0, -500, 0], "yaw": 90, "velocity": [0, 1000, 0]})"});
  CHECK_THAT(running.number("/targets/t/first_contact"), near(985.0 / 2000));
  CHECK(running.number("/targets/t/fps/10/steps/8/miss_rate") == 0);
}

TEST_CASE("Hitches, a late tick and stale poses cost what they should") {
  CHECK_THAT(thrust({R"(hitches={"chance": 1, "duration": 0.1})"}).number("/fps/10/steps/0/checks"),
             near(5));
  const Ran jittered = thrust({"jitter=0.5", "phases=1000"});
  CHECK(jittered.number("/fps/10/recommended_steps") == 5);  // Frames of up to 150 cm.
  CHECK(jittered.json == thrust({"jitter=0.5", "phases=1000"}).json);
  CHECK(jittered.json != thrust({"jitter=0.5", "phases=1000", "seed=2"}).json);
  // Contact lasts from 0.485 to 0.515 s.
  CHECK_THAT(thrust({"window=[0, 0.5]"}).number("/targets/t/fps/10/steps/16/causes/window"),
             near(0.85));
  CHECK(thrust({"window=[0, 0.5]", "late_tick=true"})
            .number("/targets/t/fps/10/steps/16/miss_rate") == 0);
  CHECK_THAT(thrust({"pose_rate=5", "phases=2000"}).number("/targets/t/fps/10/steps/0/miss_rate"),
             near(0.85, 0.02));
  CHECK(thrust({"pose_rate=0"}).number("/targets/t/fps/10/steps/16/miss_rate") == 1);
}

TEST_CASE("A hit through a wall is reported") {
  const std::string wall =
      R"(level={"actors": [{"name": "door", "shape": {"type": "box", "extent": [5, 100, 100]}, "location": [100, 0, 0]}]})";
  CHECK_THAT(said(thrust({wall, "targets/t/location=[200, 0, 0]"}).findings),
             has("reaches \"t\" through \"door\""));
  CHECK(thrust({wall, "targets/t/location=[50, 0, 0]"}).text("/targets/t/behind") == "null");
}

TEST_CASE("Other methods are tried on the same swing, with their cost") {
  const Ran ran = thrust(
      {R"(methods=[{"type": "fixed_time", "step": 0.05}, {"type": "by_distance", "step": 30}, {"type": "points", "count": 1}])"});
  CHECK_THAT(ran.number("/fps/10/methods/fixed_time/miss_rate"), near(0.4));
  CHECK(ran.number("/fps/10/methods/by_distance/miss_rate") == 0);
  CHECK(ran.number("/fps/10/methods/by_distance/checks") == 1 + 9 * 4);
  CHECK(ran.number("/fps/10/methods/points/checks") == 10);
  // At 1000 fps the chords hug the arc, and the target slips between the points at 75 and 100 cm.
  const Ran between = spin("90", {"fps=1000", R"(methods=[{"type": "points", "count": 3}])"});
  CHECK(between.number("/fps/1000/methods/points/miss_rate") == 1);
  CHECK_THAT(between.number("/fps/1000/methods/points/point_gap"), near(23));
  CHECK(spin("90", {R"(methods=[{"type": "sample_animation", "count": 40}])"})
            .number("/fps/10/methods/sample_animation/miss_rate") == 0);
}

TEST_CASE("With no targets, the reach is mapped") {
  // A target of radius 30 is touched within 35 cm of the path, and entered by 10 within 25.
  const Ran ran = thrust({"targets=[]", "window=[0.4, 0.6]", "reach_map/cell=1", "phases=4"});
  CHECK_THAT(ran.number("/reach_map/area"), near(200 * 70 + 3.14159 * 35 * 35, 60));
  CHECK_THAT(ran.number("/reach_map/judged_area"), near(200 * 50 + 3.14159 * 25 * 25, 60));
}

TEST_CASE("A zero frame rate is refused at its place") {
  const Ran ran = thrust({"fps=[30, 0]"});
  CHECK(ran.status == Status::error);
  CHECK_THAT(said(ran.findings), has("fps[1] must be above 0"));
}

}  // namespace hitcheck::test
