#include <fmt/core.h>

#include "arena.h"

namespace hitcheck::test {

using Times = std::vector<double>;
static const char* const idle = R"("SkillClass": "BaseSkill")";

static std::string casts_at(const Times& times, int skill = 1) {
  std::string list;
  for (const double time : times)
    list += fmt::format(R"({{"time": {}, "skill": {}}},)", time, skill);
  return "fighters/a/casts=[" + list + "]";
}

static Arena idle_with(const std::string& members) {
  return {{fmt::format("{}, {}", idle, members), idle, idle}};
}

TEST_CASE("A cast is refused for the first test that it fails") {
  const auto refused = [](const Ran& ran, const std::string& reason) {
    return ran.number("/fighters/a/refusals/" + reason);
  };
  const Arena cooling = idle_with(R"("CoolTime": 1)");
  CHECK(refused(cooling.run({casts_at({0}, 2)}), "not_owned") == 1);
  CHECK(refused(cooling.run({casts_at({0}, 77)}), "not_owned") == 1);
  const Ran ran = cooling.run({casts_at({0, 0.3, 1.49, 1.5})});
  CHECK(refused(ran, "busy") == 1);
  CHECK(refused(ran, "not_ready") == 1);
  CHECK(mean(ran, "a/casts") == 2);

  const std::string at_b = R"(fighters/a/casts/0/target="b")";
  CHECK(mean(idle_with(R"("CastRange": -100)").run({at_b}), "a/casts") == 1);
  CHECK(refused(idle_with(R"("CastRange": 99.9)").run({at_b}), "out_of_range") == 1);
  CHECK_THAT(said(idle_with(R"("CastRange": 0)").run({at_b}).findings),
             has("always-refused") && has("out of range"));
  const Arena costly = idle_with(
      R"("StaminaCosts": [{"Cost": 101, "Phase": "OnActivate"}], "ItemCosts": [{"ItemID": 5, "Phase": "OnActivate"}])");
  CHECK(refused(costly.run({at_b}), "out_of_stamina") == 1);
  CHECK(refused(costly.run({at_b, "fighters/a/stamina=101"}), "out_of_items") == 1);
}

TEST_CASE("After a failed payment the items are back and the stamina is not") {
  const Ran twice =
      idle_with(
          R"("StaminaCosts": [{"Cost": 60, "Phase": "OnActivate"}, {"Cost": 60, "Phase": "OnActivate"}])")
          .run();
  CHECK(mean(twice, "a/stamina") == 40);
  CHECK(mean(twice, "a/casts") == 0);

  const Ran ran = idle_with(R"("CoolTime": 1, "StaminaCosts": [{"Cost": 10}],
    "ItemCosts": [{"ItemID": 5, "Phase": "OnActivate"}, {"ItemID": 5, "Count": 2}, {"ItemID": 6}])")
                      .run({R"(fighters/a/items={"5": 4})", casts_at({0, 1.19})});
  CHECK(ran.number("/fighters/a/items/5") == 3);
  CHECK(mean(ran, "a/stamina") == 90);
  CHECK(mean(ran, "a/cancelled") == 1);
  CHECK(ran.number("/fighters/a/refusals/not_ready") == 1);  // The full cooldown, from 0.2 s.
}

TEST_CASE("OnComplete costs are paid by Complete, and skipped by Cancel") {
  const Arena arena =
      idle_with(R"("NextSkillID": 2, "StaminaCosts": [{"Cost": 30, "Phase": "OnComplete"}])");
  CHECK(mean(arena.run(), "a/stamina") == 70);
  CHECK(mean(arena.run({"fighters/a/stamina=29"}), "a/cancelled") == 1);
  const Ran ran =
      arena.run({"fighters/a/skills=[1, 2]",
                 R"(montages/1/notifies=[{"type": "state", "time": 0.3, "state": "can_action"}])"});
  CHECK(mean(ran, "a/stamina") == 100);
  CHECK(mean(ran, "a/casts") == 1);
}

TEST_CASE("Stamina returns 2 s after a loss, and a negative cost restores it") {
  const Arena arena =
      idle_with(R"("StaminaCosts": [{"Cost": 50, "Phase": "OnActivate"}, {"Cost": -20}])");
  CHECK_THAT(mean(arena.run({"duration=2.75"}), "a/stamina"), near(70 + 0.75 * 20));
  // At 0.6 s it has 70 - 50 + 20 = 40. From 2.6 s it takes 0.5 s to reach 50.
  const Ran ran = arena.run({"duration=5", casts_at({0, 0.6, 1.2})});
  CHECK_THAT(mean(ran, "a/starved_time"), near(3.1 - 1.2, 0.011));
}

TEST_CASE("A chain follows at once, unless the game is played as shipped") {
  Arena arena = idle_with(R"("NextSkillID": 2)");
  arena.changes = {"fighters/a/skills=[1, 2]"};
  CHECK(times_of(arena.log(), "cast") == Times{0, 0.5});
  CHECK(times_of(arena.log({R"(montages/1/notifies=[{"type": "end", "time": 0.3}])"}),
                 "completed") == Times{0.3, 0.8});
  CHECK(arena.run({"profile/accidents/chains_refused=true"}).number("/fighters/a/refusals/busy") ==
        1);
  CHECK(idle_with(R"("NextSkillID": 1)").run().number("/fighters/a/refusals/not_ready") == 1);
}

TEST_CASE("As shipped, a cooldown is counted down in 32-bit steps of 0.1 s") {
  for (const auto& [stated, real] : {std::pair{0.05, 0.1},
                                     {0.3, 0.4},
                                     {0.5, 0.6},
                                     {0.7, 0.7},
                                     {1, 1},
                                     {3, 3.1},
                                     {5, 5.1},
                                     {10, 10},
                                     {-1, 0.1}}) {
    const auto log = idle_with(fmt::format(R"("CoolTime": {})", stated))
                         .log({"profile/accidents/cooldown_steps=true", "duration=11",
                               casts_at({0, real + 0.49, real + 0.5})});
    CHECK_THAT(times_of(log, "cast").at(1), near(real + 0.5));
  }
}

TEST_CASE("Grants are counted, and a weapon swap replaces only the weapon's") {
  const Arena arena{
      {idle, fmt::format(R"({}, "CoolTime": 5)", idle), idle},
      {"duration=9",
       R"(fighters/a/weapons=[{"name": "axe", "skills": [2]}, {"name": "bow", "skills": [3]}])",
       R"(fighters/a/casts=[{"time": 0, "input": "attack"}, {"time": 0, "grant": "ring", "skills": [3, 3]},
      {"time": 1, "weapon": "bow"}, {"time": 1, "skill": 2}, {"time": 2, "weapon": "axe"}, {"time": 2, "skill": 2},
      {"time": 3, "skill": 3}, {"time": 4, "revoke": "ring"}, {"time": 4, "revoke": "unknown"}, {"time": 4, "skill": 3}, {"time": 6, "skill": 2}])"}};
  CHECK(times_of(arena.log(), "cast") == Times{0, 3, 6});
  CHECK(arena.run().number("/fighters/a/refusals/not_owned") == 2);
  CHECK(arena.run().number("/fighters/a/refusals/not_ready") == 1);  // The swap kept the cooldown.
}

TEST_CASE("A revoked cast still blocks others, but its window is not tested") {
  const Arena arena{
      {idle, attack_of("MeleeAttack", 10)},
      {R"(montages/2/notifies=[{"type": "melee", "window": [0.1, 0.4]}])",
       R"(fighters/a/casts=[{"time": 0, "grant": "g", "skills": [2]}, {"time": 0, "skill": 2}, {"time": 0.12, "revoke": "g"}, {"time": 0.3, "skill": 1}])"}};
  const Ran ran = arena.run();
  CHECK(mean(ran, "a/hits") == 0);
  CHECK(mean(ran, "a/completed") == 1);
  CHECK(ran.number("/fighters/a/refusals/busy") == 1);
  CHECK(mean(arena.run({"fighters/a/casts/2/time=0.45"}), "a/hits") == 1);
}

TEST_CASE("A bullet cost takes the selected weapon's bullets") {
  const Arena arena =
      idle_with(R"("ItemCosts": [{"RefKind": "CurrentWeaponBullet", "Phase": "OnActivate"}])");
  const std::string bullets = R"(fighters/a/items={"9": 3})";
  CHECK(mean(arena.run({bullets}), "a/refused") == 1);
  CHECK(arena.run({bullets, R"(fighters/a/weapons=[{"name": "gun", "bullet": 9}])"})
            .number("/fighters/a/items/9") == 2);
}

TEST_CASE("The attack input needs a state that may act, and takes an open combo") {
  const Arena arena{
      {idle, idle},
      {"fighters/a/player=true", "fighters/a/skills=[1, 2]",
       R"(montages/1/notifies=[{"type": "state", "time": 0.3, "state": "can_action"}, {"type": "combo", "window": [0.2, 0.4], "skill": 2}])",
       R"(fighters/a/casts=[{"time": 0, "input": "attack"}, {"time": 0.25, "input": "attack"}, {"time": 0.35, "input": "attack"}])"}};
  CHECK(arena.run().number("/fighters/a/refusals/cannot_act") == 1);
  CHECK(arena.run().number("/fighters/a/skills/2/casts") == 1);
  CHECK(arena.run({"fighters/a/casts/2/time=0.45"}).number("/fighters/a/skills/1/casts") == 2);

  Arena failing = idle_with(R"("ItemCosts": [{"ItemID": 5}])");
  failing.changes = {
      "fighters/a/player=true",
      R"(fighters/a/casts=[{"time": 0, "input": "attack"}, {"time": 1, "input": "attack"}])"};
  CHECK(mean(failing.run(), "a/casts") == 2);
  CHECK(mean(failing.run({"profile/accidents/cancel_keeps_state=true"}), "a/casts") == 1);
}

TEST_CASE("A cast that never ends is reported, and blocks all others") {
  const Ran looping =
      idle_with(R"("CoolTime": 0)").run({"montages/1/loop=true", casts_at({0, 1.5})});
  CHECK_THAT(said(looping.findings), has("cast-never-ends"));
  CHECK(looping.number("/fighters/a/refusals/busy") == 1);
  const Arena bare = idle_with(R"("Montage": "None")");
  CHECK_THAT(said(bare.run().findings), has("cast-never-ends"));
  CHECK(mean(bare.run(), "a/completed") == 1);
  CHECK(mean(bare.run({"profile/accidents/endless_casts=true"}), "a/completed") == 0);

  const Arena wave{{attack_of("ElectricWave", 1) + R"(, "ItemCosts": [{"ItemID": 5}])"},
                   {casts_at({0, 1})}};
  CHECK(mean(wave.run(), "a/cancelled") == 2);
  CHECK(mean(wave.run({"profile/accidents/failed_fire_jams=true"}), "a/refused") == 1);
}

TEST_CASE("A montage that does not fit its skill is reported") {
  const Arena arena{
      {attack_of("MeleeAttack", 1) + R"(, "StaminaCosts": [{"Cost": 5}])"},
      {R"(montages/1/notifies=[{"type": "melee", "attack": 1, "window": [0.1, 0.4]}])"}};
  const Ran ran = arena.run();
  CHECK_THAT(said(ran.findings),
             has("window-without-attack") && has("attack-without-window") && has("never-fired"));
  CHECK(mean(ran, "a/swings") == 0);
  CHECK(mean(ran, "a/stamina") == 100);
}

}  // namespace hitcheck::test
