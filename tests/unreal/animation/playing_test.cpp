#include "support/swordsman.h"
#include "unreal/animation/float_curve.h"

namespace hitcheck::test {

TEST_CASE("Between keys a bone turns as Unreal turns it, linearly in the quaternion") {
  const Swordsman project;
  CHECK(length(project.place("Sword_Tip", 0.4) - arm_at(30, 160)) < 1e-3);
  // A quarter of the way from 0° to 30°, the half angle is that of 3 (1, 0) + (cos 15°, sin 15°).
  const double half = std::acos(-1.0) / 12;
  const double yaw = 2 * std::atan2(std::sin(half), 3 + std::cos(half)) * 180 / std::acos(-1.0);
  CHECK(length(project.place("Sword_Tip", 0.325) - arm_at(yaw, 160)) < 1e-3);
  CHECK(length(arm_at(yaw, 160) - arm_at(7.5, 160)) > 0.04);
}

TEST_CASE(
    "A montage plays its segments trimmed, faster, backward and looped, with their notifies") {
  const Swordsman project;
  project.asset("Swing", sequence_asset({{"Hit", 0.2F}, {"Early", 0.05F}, {"Trace", 0.3F, 0.6F}}));
  // Two laps of 0.1 to 0.5 s at twice the rate, then 0.6 back to 0.3 s.
  project.asset("AM_Attack",
                montage_asset({}, {{0, 0.1F, 0.5F, 2, 2}, {0.4F, 0.3F, 0.6F, -1}}, 0.7F));
  for (const auto& [position, yaw] : {std::pair{0.05, -30.0}, {0.3, 0}, {0.5, 60}, {0.7, 0}})
    CHECK(length(project.place("hand_r", position) - arm_at(yaw, 50)) < 1e-2);
  std::string events;
  const Json notifies = project.json("inspect Content/AM_Attack.uasset").at("notifies");
  for (const Json& notify : notifies) {
    const auto hundredths = [](const Json& time) {
      return time.is_null() ? "" : std::to_string(std::lround(time.get<double>() * 100));
    };
    events += notify.at("name").get<std::string>() + " " + hundredths(notify.at("start")) + "-" +
              hundredths(notify.at("end")) + ";";
  }
  CHECK(events == "Hit 5-;Trace 10-20;Hit 25-;Trace 30-40;Trace 40-70;");
}

TEST_CASE("A segment that starts between two keys keeps the sequence's own poses") {
  const Swordsman project;
  const Vec3 whole = project.place("Sword_Tip", 0.37);
  project.asset("AM_Attack", montage_asset({}, {{0, 0.32F, 0.6F}}, 0.28F));
  CHECK(length(project.place("Sword_Tip", 0.05) - whole) < 1e-3);
}

TEST_CASE("Each retargeting mode fits the keys to the mesh that plays them") {
  // The key and the skeleton put the hand 50 cm out, or the skeleton 25, and the mesh 80.
  for (const auto& [mode, source, reach] : {std::tuple{"Animation", 50.0F, 50.0},
                                            {"Skeleton", 25.0F, 80},
                                            {"AnimationScaled", 25.0F, 160},
                                            {"AnimationRelative", 25.0F, 105},
                                            {"OrientAndScale", 25.0F, 160}}) {
    const Swordsman project;
    project.asset("SK", skeleton_asset(true, mode, source));
    project.asset("Tall", skeleton_asset(false, mode, 80));
    INFO(mode);
    CHECK(length(project.place("hand_r", 0.3, "--mesh /Game/Tall") - arm_at(0, reach)) < 1e-3);
  }
}

TEST_CASE("A root keeps its root motion, and a forced lock holds it") {
  const Swordsman project;
  project.asset("Swing", sequence_asset({}, "bEnableRootMotion"));
  CHECK_THAT(project.place("hand_r", 0.3).y, near(80, 1e-3));
  CHECK_THAT(project.place("Actor", 0.3).y, near(30, 1e-3));
  project.asset("Swing", sequence_asset({}, "bForceRootLock"));
  CHECK_THAT(project.place("hand_r", 0.3).y, near(50, 1e-3));
}

TEST_CASE("A weapon hangs where its Blueprint or a flag puts it, scaled axis by axis") {
  const Swordsman project;
  project.asset("Sword", sword_asset());
  project.asset("BP_Hero", actor_asset("BP_Hero", "/Script/Engine.Character",
                                       {{"StaticMeshComponent",
                                         "Blade",
                                         "CharacterMesh0",
                                         "hand_r",
                                         {0, 5, 0},
                                         {1, 2, 1},
                                         "Sword"}}));
  CHECK(length(project.place("Blade/End", 0.5, "--character /Game/BP_Hero") -
               arm_at(60, 50 + 5 + 2 * 80)) < 1e-3);
  CHECK(length(project.place("Start", 0.5, "--weapon Content/Sword.uasset --socket Sword_Base") -
               arm_at(60, 50 + 10 + 20)) < 1e-3);
}

TEST_CASE("A curve is constant, linear or cubic from each key, and held outside them") {
  using Mode = FloatCurve::Mode;
  const FloatCurve curve{{{0, 1, 0, 0, Mode::constant},
                          {1, 2, 0, 0, Mode::linear},
                          {2, 8, 0, 12, Mode::cubic},
                          {4, 64, 48, 0, Mode::linear}}};
  CHECK(curve.at(-1) == 1);
  CHECK(curve.at(0.9) == 1);
  CHECK_THAT(curve.at(1.5), near(5));
  CHECK_THAT(curve.at(3), near(27));  // The keys and slopes are those of the cube of the time.
  CHECK(curve.at(9) == 64);
}

TEST_CASE("What is missing or damaged is named with its place") {
  const Swordsman project;
  std::string bytes = skeleton_asset();
  const std::string parent_of_arm = bytes_of(0) + stored_string("arm");
  bytes.replace(bytes.rfind(parent_of_arm), 4, bytes_of(2));
  project.asset("SK", bytes);
  CHECK_THAT(
      project.hitcheck("steps Content/AM_Attack.uasset").err,
      has("Content/SK.uasset: error") && has("at byte") && has("a bone comes before its parent"));
  project.asset("SK", skeleton_asset());
  project.asset("AM_Attack",
                montage_asset({{"WeaponTrace", 0.1F, 0.5F}}, {{0, 0, 0.6F, 1, 1'000'000'000}}));
  CHECK_THAT(project.hitcheck("steps Content/AM_Attack.uasset").err, has("more than 20,000 laps"));
  project.asset("AM_Attack", montage_asset({{"WeaponTrace", 0.1F, 0.5F}}));
  fs::remove(project.path("Content/Swing.uasset"));
  CHECK_THAT(project.hitcheck("steps Content/AM_Attack.uasset").err,
             has("it plays /Game/Swing from 0 to 0.6 s") && has("missing-animation"));
  CHECK(project.json("inspect Content/AM_Attack.uasset").at("notifies").size() == 1);
}

}  // namespace hitcheck::test
