#include <fmt/core.h>

#include "arena.h"
#include "load/game/profile.h"
#include "model/formula/evaluate.h"

namespace hitcheck::test {

TEST_CASE("A priority list takes the first skill whose conditions hold, and closes to range") {
  const Arena arena{
      {attack_of("MeleeAttack", 10), attack_of("Bolt", 30)},
      {with_blade(), "fighters/a/skills=[1, 2]", "fighters/a/casts=[]",
       "fighters/b/location=[1000, 0, 96]", "duration=20",
       R"(fighters/a/priority=[{"skill": 2, "if": {"target_hp_fraction": {"min": 0.5}}}, "S1"])"}};
  // The bolts land from 1.16 s, so three are cast: 90 damage. One swing does the rest.
  const Ran ran = arena.run({"fighters/b/location=[800, 0, 96]"});
  CHECK(ran.number("/fighters/a/skills/2/casts") == 3);
  CHECK_THAT(ran.number("/fighters/a/skills/1/share"), near(0.1));
  CHECK(ran.number("/teams/red/win_rate/mean") == 1);
  CHECK_THAT(
      said(
          arena
              .run(
                  {R"(level/actors=[{"name": "w", "shape": {"type": "box", "extent": [9, 5000, 500]}, "location": [500, 0, 0]}])"})
              .findings),
      has("never-casts"));
}

TEST_CASE("A draw from a bag applies only its first rule that fits") {
  const Rules rules = Profile::standard().rules();
  const auto weight = [&](const std::string& type, const std::string& previous, double distance,
                          Vec2 bearing = {}) {
    const std::array types{Datum::of(type), Datum::of(previous)};
    std::vector<Operand> lines(rules.names.lines.size());
    Circumstances draw{.names = rules.names, .lines = lines};
    draw.facts[static_cast<std::size_t>(Fact::bag_type)] = {0, &types.front()};
    draw.facts[static_cast<std::size_t>(Fact::bag_previous)] = {0, &types.back()};
    draw.set(Fact::bag_weight, 2);
    draw.set(Fact::distance, distance);
    draw.set(Fact::bag_ahead, bearing.x);
    draw.set(Fact::bag_right, bearing.y);
    return result_of(rules.bag_weight.value(), draw);
  };
  CHECK(weight("Long", "Back", 2000) == 2000);
  CHECK(weight("Long", "Long", 2000) == 0.5);
  CHECK(weight("Long", "Main", 1001) == 800);
  CHECK(weight("Weaving", "Main", 400, {-1, 0}) == 3);
  CHECK(weight("Back", "Main", 400, {-1, 0}) == 2);
  CHECK(weight("Back", "Main", 401, {-1, 0}) == 3);
  CHECK(weight("Right", "Main", 500, {0.9, 0.15}) == 3);
  CHECK(weight("Left", "Main", 500, {0.9, 0.14}) == 3);
  CHECK(weight("Left", "Right", 500, {0.9, 0.14}) == 2);
}

TEST_CASE("A monster draws from its bag by weight, every 3.5 s") {
  const Workspace folder;
  folder.write(
      "skills.json",
      fmt::format(R"([{{"Name": "A", "SkillID": 1, {0}}}, {{"Name": "B", "SkillID": 2, {0}}}])",
                  attack_of("SparkShot", 0)));
  folder.write("rows.json", R"([{"Name": "M", "HPMax": 9, "SkillList": [1, 2], "SkillBagID": 4}])");
  folder.write(
      "bags.json",
      R"([{"Name": "Bag", "SkillBagID": 4, "TypeSkillBag": {"Main": {"SkillID_Weight": {"1": 3, "2": 1}}}}])");
  const std::string scenario = R"({"kind": "combat", "duration": 35, "fps": 10, "iterations": 400,
    "tables": {"skills": "skills.json", "characters": "rows.json", "bags": "bags.json"},
    "fighters": [{"name": "m", "row": "M", "team": 1}, {"name": "p", "hp": 9, "team": 2, "location": [100, 0, 96], "casts": []}]})";
  const Ran ran = folder.run(scenario);
  // It waits 1 s and 1.5 s, and casts for 1 s. It sees that the cast has ended one tick later.
  CHECK(mean(ran, "m/casts") == 10);
  CHECK_THAT(ran.number("/fighters/m/skills/1/casts"), near(7.5, 0.25));
  CHECK_THAT(mean(ran, "m/x"), near(-400));
  CHECK(mean(folder.run(scenario, {"profile/accidents/bag_stalls=true"}), "m/casts") == 2);
}

TEST_CASE("A client's requests arrive late, and its view lags") {
  const Arena arena{
      {attack_of("MeleeAttack", 1) + R"(, "CoolTime": 0.5)"},
      {with_blade(), "fighters/a/player=true", R"(network={"latency": 0.1})",
       R"(fighters/a/casts=[{"time": 0, "skill": 1}, {"time": 0.15, "skill": 1}, {"time": 0.3, "skill": 1}])"}};
  const Ran ran = arena.run();
  CHECK_THAT(mean(ran, "a/input_to_hit"), near(0.1 + 0.21));
  CHECK_THAT(mean(ran, "a/input_to_montage"), near(0.2));
  CHECK(mean(ran, "a/refused") == 2);
  CHECK(mean(ran, "a/refused_stale") == 1);  // The cast is first seen at 0.2 s.
  // The summary hears late of the start and the end, and knows when the cooldown will end.
  CHECK_THAT(mean(ran, "a/view_behind_time"), near(0.2, 0.021));
  // The object hears of that end one latency later, and as shipped it comes 0.1 s later still.
  CHECK_THAT(mean(ran, "a/copies_disagree_time"), near(0.1, 0.011));
  CHECK_THAT(mean(arena.run({"profile/accidents/cooldown_steps=true"}), "a/copies_disagree_time"),
             near(0.2, 0.011));
  // On average a change waits for half an update.
  CHECK_THAT(
      mean(arena.run({"network/update_rate=10", "iterations=500"}), "a/copies_disagree_time"),
      near(0.15, 0.015));
  CHECK_THAT(said(arena.run({"network/latency=80"}).findings), has("write 0.08 for 80 ms"));
}

}  // namespace hitcheck::test
