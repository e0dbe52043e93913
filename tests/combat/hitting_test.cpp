#include "arena.h"

namespace hitcheck::test {

static Arena blade(double damage, const std::string& more = "") {
  return {{attack_of("MeleeAttack", damage, more)}, {with_blade()}};
}

TEST_CASE("A blade hits each body once, when it reaches it") {
  // It turns at 400° a second, and meets a 30 cm body at 100 cm when asin(0.3) = 17.5° short.
  CHECK(times_of(blade(10).log(), "hit") == std::vector{0.21});
  CHECK_THAT(mean(blade(10).run(), "a/input_to_hit"), near(0.21));
  CHECK(mean(blade(10).run({"fighters/a/yaw=180"}), "a/hits") == 0);
  CHECK(mean(blade(10).run({"fighters/b/team=red"}), "a/hits") == 0);
}

TEST_CASE("A line stops at the first body, friend or foe, and that is not tunneling") {
  const std::vector<std::string> in_line{"fighters/c/location=[60, 0, 96]",
                                         "fighters/b/location=[130, 0, 96]"};
  const Ran ran = blade(10).run(in_line);
  CHECK(mean(ran, "a/hits") == 0);
  CHECK(mean(ran, "a/swings_lost") == 0);
  CHECK(
      mean(
          blade(10, R"("HitBoxData": {"DetectionType": "Capsule", "HalfHeight": 70})").run(in_line),
          "a/hits") == 1);
}

TEST_CASE("A swing that passes between two ticks is lost, and interpolation saves it") {
  // At 10 fps the ticks are at -60°, -20°, 20° and 60°, and the body spans ±17.5°.
  const Ran ran = blade(10).run({"fps=10", R"(variants={"mended": {"steps": 2}})"});
  CHECK(mean(ran, "a/swings_lost") == 1);
  CHECK_THAT(said(ran.findings), has("swings-lost") && has("bUseInterpolation"));
  CHECK(ran.number("/variants/mended/difference/fighters/a/damage_dealt/mean") == 10);
  CHECK(ran.number("/variants/mended/fighters/a/swings_lost/mean") == 0);
  // A window between two ticks tests nothing.
  CHECK(mean(blade(10).run({"fps=2", "steps=8"}), "a/swings_lost") == 1);
}

TEST_CASE("Opening attack 0 discards the other windows") {
  const Arena arena{
      {R"("SkillClass": "MeleeAttack", "AttackData": [{"HealthDamageAmountMax": 0}, {"HealthDamageAmountMin": 7, "HealthDamageAmountMax": 7}])"},
      {with_blade(R"({"type": "melee", "window": [0.15, 0.16]})"),
       "montages/1/notifies/0/attack=1"}};
  CHECK(mean(arena.run(), "b/hp") == 100);
  CHECK(mean(arena.run({"montages/1/notifies/1/window=[0.05, 0.06]"}), "b/hp") == 93);
}

TEST_CASE("The log shows each step of a damage calculation") {
  const auto log =
      blade(10, R"("AttackElementalAttribute": "Fire")")
          .log(
              {"fighters/a/attack=5", R"(fighters/a/elements=["Fire"])", "fighters/b/defence=3",
               R"(fighters/b/elements=["Grass"])",
               R"(fighters/b/weak_points=[{"name": "side", "shape": {"type": "sphere", "radius": 10}, "location": [0, -25, 0]}])"});
  const auto hit =
      std::ranges::find_if(log, [](const Json& line) { return line.contains("steps"); });
  REQUIRE(hit != log.end());
  CHECK(
      one_line(hit->at("steps")) ==
      R"({"roll": 10, "attack": 15, "same_element": 18, "absorbed": 0, "defence": 15, "weak_point": 22.5, "elements": 45, "damage": 45})");
  CHECK(*child_of(*hit, "hp") == Json(55));
}

TEST_CASE("A weak point counts only where the hit lands") {
  Arena arena{
      {attack_of("Bolt", 10)},
      {R"(fighters/b/weak_points=[{"name": "eye", "shape": {"type": "sphere", "radius": 5}, "location": [-25, 0, 0]}])"}};
  CHECK(mean(arena.run(), "b/hp") == 85);
  CHECK(mean(arena.run({"fighters/b/yaw=180"}), "b/hp") == 90);
  CHECK(mean(arena.run({"profile/accidents/no_weak_points=true"}), "b/hp") == 90);
}

TEST_CASE("One who is touched while invincible is safe for the rest of the window") {
  Arena arena = blade(10);
  arena.skills.emplace_back(R"("SkillClass": "BaseSkill")");
  arena.changes.insert(
      arena.changes.end(),
      {"fighters/b/skills=[2]", R"(fighters/b/casts=[{"time": 0, "skill": 2}])",
       R"(montages/2/notifies=[{"type": "condition", "time": 0, "condition": "invincible", "duration": 0.23},
                                                                     {"type": "condition", "time": 0.1, "condition": "invincible"}])"});
  CHECK(mean(arena.run(), "b/hp") == 100);
  // Adding it for good changes nothing while it is there, and a shorter time replaces a longer.
  CHECK(mean(arena.run({"montages/2/notifies/0/duration=0.2"}), "b/hp") == 90);
  CHECK(mean(arena.run({"montages/2/notifies/1/duration=0.05"}), "b/hp") == 90);
  CHECK(mean(arena.run({"montages/2/notifies/0/duration=0.05"}), "b/hp") == 100);
}

TEST_CASE("Knockback is force times the multiplier squared, until a wall") {
  const Arena arena = blade(1, R"("KnockBackForce": 20)");
  CHECK_THAT(mean(arena.run({"fighters/b/knockback_multiplier=2"}), "b/x"), near(180));
  // Half way through its 0.1 s it has gone three quarters.
  CHECK_THAT(mean(arena.run({"duration=0.26"}), "b/x"), near(115));
  CHECK_THAT(
      mean(
          arena.run(
              {R"(level/actors=[{"name": "wall", "shape": {"type": "box", "extent": [10, 500, 200]}, "location": [152, 0, 0]}])"}),
          "b/x"),
      near(112));
  const Ran custom =
      blade(
          1,
          R"("KnockBackForce": 20, "bUseCustomKnockBackDirection": true, "KnockBackDirection": {"X": 0, "Y": 3, "Z": 0})")
          .run({"fighters/b/yaw=90"});
  CHECK_THAT(mean(custom, "b/x"), near(80));
  CHECK_THAT(mean(blade(100, R"("KnockBackForce": 20)").run(), "b/x"), near(100));
}

TEST_CASE("Hit stop slows the whole world for real seconds") {
  // Ten ticks after the hit at tick 21 advance 0.0008 s, so 0.5 s is first passed at tick 60.
  const auto log = blade(1, R"("bEnableHitStop": true)").log();
  CHECK(log.back().at("tick") == Json(60));
  CHECK(times_of(log, "completed") == std::vector{0.5008});
  const Arena endless = blade(1, R"("bEnableHitStop": true, "HitStopDuration": 0)");
  CHECK(*child_of(endless.log().back(), "tick") == Json(50));
  CHECK(*child_of(endless.log({"profile/accidents/endless_hit_stop=true"}).back(), "tick") ==
        Json(21 + 29 * 125));
}

TEST_CASE("Stamina damage makes groggy, and a player regains HP") {
  CHECK(mean(blade(1, R"("StaminaDamageAmount": 30)").run(), "b/stamina") == 70);
  const Ran groggy = blade(1, R"("StaminaDamageAmount": 100)").run();
  CHECK(mean(groggy, "b/groggy") == 1);
  CHECK(mean(groggy, "b/stamina") == 100);
  CHECK_THAT(mean(blade(20).run({"fighters/b/player=true", "duration=3.21"}), "b/hp"), near(85));
  CHECK(mean(blade(20).run({"duration=3.21"}), "b/hp") == 80);
}

TEST_CASE("Death cancels the victim's cast and decides the fight, and overkill is reported") {
  const Ran ran =
      blade(150).run({"fighters/b/skills=[1]",
                      R"(fighters/b/casts=[{"time": 0, "skill": 1}, {"time": 1, "skill": 1}])"});
  CHECK(mean(ran, "a/damage_dealt") == 150);
  CHECK(mean(ran, "b/cancelled") == 1);
  CHECK(ran.number("/fighters/b/refusals/dead") == 1);
  CHECK(ran.number("/teams/red/win_rate/mean") == 1);
  CHECK_THAT(ran.number("/time_to_kill/mean"), near(0.21));
  CHECK_THAT(mean(ran, "a/damage_per_second"), near(150 / 0.21, 1e-6));
}

TEST_CASE("Projectiles fly straight, in a fan, on a lob or after their target") {
  const std::string at_b = R"(fighters/a/casts/0/target="b")";
  const std::string far = "fighters/b/location=[550, 0, 96]";
  const auto hits = [](const std::string& name, const std::vector<std::string>& changes) {
    return times_of(Arena{{attack_of(name, 1)}}.log(changes), "hit");
  };
  CHECK(hits("Bolt", {far}) == std::vector{0.71});  // 0.2 + (550 - 30 - 15) / 1000
  CHECK(hits("Bolt", {far, "fighters/c/location=[300, 0, 96]"}).empty());
  CHECK(hits("Bolt", {far, "profile/classes/Bolt/range=500"}).empty());
  CHECK(
      hits(
          "Bolt",
          {far,
           R"(level/actors=[{"name": "w", "shape": {"type": "box", "extent": [1, 500, 500]}, "location": [300, 0, 0]}])"})
          .empty());
  // At 100 cm the body and a ball span asin(0.45) = 26.7° to each side: the balls at -20° to 20°.
  CHECK(hits("SparkShot",
             {R"(fighters/b/shape={"type": "capsule", "radius": 30, "half_height": 200})"})
            .size() == 5);
  // At 45° a lob of 980 cm takes √2 s. It passes over a wall that is 150 cm above its start.
  CHECK(
      hits(
          "ProjectileAA",
          {at_b, "fighters/b/location=[980, 0, 96]",
           R"(fighters/b/shape={"type": "sphere", "radius": 1})",
           R"(profile/classes/ProjectileAA={"arc": [0.5, 0.5], "radius": 0})",
           R"(level/actors=[{"name": "w", "shape": {"type": "box", "extent": [1, 500, 246]}, "location": [490, 0, 0]}])"}) ==
      std::vector{1.62});
  CHECK(hits("LightningSphere", {at_b, "fighters/b/location=[0, -582, 96]"}) == std::vector{1.21});
}

TEST_CASE("Each pellet falls off with distance, and the attack bonus does not") {
  const Arena arena{{attack_of("ShotgunAttack", 10)},
                    {"fighters/a/attack=2", "fighters/b/location=[1030, 0, 96]"}};
  CHECK_THAT(mean(arena.run({"profile/classes/ShotgunAttack/cone=0"}), "a/damage_dealt"),
             near(8 * (6.5 + 2), 1e-6));
  // A sphere that spans half the cone's angle gets its share of the solid angle.
  const Ran spread = arena.run({"iterations=2000", "duration=0.2",
                                R"(fighters/b/shape={"type": "sphere", "radius": 134.442})"});
  CHECK_THAT(mean(spread, "a/hits"), near(8 * (1 - 0.99144486) / (1 - 0.96592583), 0.1));
}

TEST_CASE("Rays, pulses, sweeps and heals") {
  const Arena rays{{attack_of("MachineGun", 1)}};
  CHECK(times_of(rays.log(), "hit") == std::vector{0.0, 0.1, 0.2, 0.3, 0.4});
  CHECK(mean(rays.run({"profile/accidents/endless_rays=true"}), "a/hits") == 20);
  const Arena pulses{{attack_of("ElectricWave", 1)}};
  CHECK(times_of(pulses.log({"fighters/b/location=[1530, 0, 96]"}), "hit") ==
        std::vector{0.2, 0.4, 0.6});
  CHECK(mean(pulses.run({"fighters/b/location=[1531, 0, 96]"}), "a/hits") == 0);
  CHECK(mean(pulses.run({"profile/accidents/narrow_victims=true"}), "a/hits") == 0);

  const Ran flame =
      Arena{{attack_of("Flamethrower", 1) + R"(, "StaminaCosts": [{"Cost": 10}])"}}.run(
          {R"(montages/1/notifies=[{"type": "fire", "time": 0.1}, {"type": "fire", "time": 0.2}])",
           "fighters/c/team=blue", "fighters/c/location=[170, 0, 96]"});
  CHECK(mean(flame, "a/hits") == 4);
  CHECK(mean(flame, "a/stamina") == 80);
  const Ran healed = Arena{{attack_of("Bolt", 30), attack_of("RecoverHPSkill", 50)}}.run(
      {"fighters/b/skills=[2]", R"(fighters/b/casts=[{"time": 1, "skill": 2}])"});
  CHECK(mean(healed, "b/healed") == 30);
}

TEST_CASE("Movement notifies and dashes move the caster") {
  const Arena arena{{attack_of("Rolling", 1)}, {"fighters/b/location=[900, 0, 96]"}};
  CHECK_THAT(
      mean(arena.run(
               {"fighters/a/yaw=90",
                R"(montages/1/notifies=[{"type": "movement", "time": 0.1, "duration": 0.2}])"}),
           "a/y"),
      near(300));
  const std::string at_b = R"(fighters/a/casts/0/target="b")";
  CHECK_THAT(mean(arena.run({at_b, "duration=0.7"}), "a/x"), near(500, 1e-6));
  CHECK_THAT(mean(arena.run({at_b}), "a/x"), near(840, 1e-6));
}

}  // namespace hitcheck::test
