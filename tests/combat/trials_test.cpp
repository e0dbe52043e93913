#include <map>

#include <fmt/core.h>

#include "arena.h"
#include "core/text.h"
#include "load/game/columns.h"

namespace hitcheck::test {

static const char* const rolling_bolt =
    R"("SkillClass": "Bolt", "AttackData": [{"HealthDamageAmountMin": 40, "HealthDamageAmountMax": 120}])";

TEST_CASE("Many fights give the roll's statistics, and a target error ends them") {
  const Ran ran = Arena{{rolling_bolt}}.run({"target_error=0.02", "duration=0.3"});
  // A win rate of 1/4 needs 1.96² × 3/16 / 0.02² = 1,801 fights.
  CHECK_THAT(ran.number("/iterations"), near(1900, 101));
  CHECK_THAT(ran.number("/teams/red/win_rate/mean"), near(0.25, 0.03));
  CHECK_THAT(ran.number("/fighters/a/damage_dealt/p5"), near(44, 1.5));
  CHECK_THAT(ran.number("/fighters/a/damage_dealt/ci95"),
             near(1.96 * 80 / std::sqrt(12 * ran.number("/iterations")), 0.04));
  CHECK_THAT(said(Arena{{rolling_bolt}}.run({"target_error=0.001", "iterations=10"}).findings),
             has("target-error-not-reached"));
}

TEST_CASE("Variants share their random numbers, and any iteration can be replayed alone") {
  const Arena arena{{rolling_bolt}, {"iterations=3"}};
  const Ran ran =
      arena.run({R"(variants={"strong": {"fps": 30, "fighters": {"a": {"attack": 2}}}})"});
  CHECK_THAT(ran.number("/variants/strong/difference/fighters/a/damage_dealt/mean"), near(2));
  CHECK_THAT(ran.number("/variants/strong/difference/fighters/a/damage_dealt/ci95"), near(0));
  double sum = 0;
  for (const char* replay : {"replay=1", "replay=2", "replay=3"})
    sum += mean(arena.run({replay}), "a/damage_dealt");
  CHECK_THAT(sum / 3, near(mean(ran, "a/damage_dealt")));
}

static Arena random_brawl(Random& random) {
  const std::array classes{"MeleeAttack",  "Rolling",       "ProjectileAA",
                           "SparkShot",    "ShotgunAttack", "MachineGun",
                           "ElectricWave", "Flamethrower",  "RecoverHPSkill"};
  const std::array phases{"OnActivate", "OnFire", "OnComplete"};
  Arena arena{{},
              {"montages=null", "montages={}", "duration=12", "fps=30", "jitter=0.3",
               fmt::format("seed={}", random.below(1000)),
               fmt::format("profile/accidents={}", random.below(2) == 0), "network/latency=0.05"}};
  for (std::size_t i = 0; i < 4; ++i) {
    arena.skills.push_back(
        attack_of(
            classes[i == 0 ? 0 : random.below(classes.size())], random.uniform(-2, 12),
            fmt::format(R"("StaminaDamageAmount": {}, "KnockBackForce": {}, "bEnableHitStop": {})",
                        random.below(60), random.below(80), random.below(2) == 0)) +
        fmt::format(
            R"(, "CoolTime": {}, "NextSkillID": {}, "StaminaCosts": [{{"Cost": {}, "Phase": "{}"}}], "ItemCosts": [{{"ItemID": 5, "Phase": "{}"}}])",
            random.below(2), random.below(5), random.below(40), phases[random.below(3)],
            phases[random.below(3)]));
  }
  std::string fighters;
  for (int i = 0; i < 5; ++i) {
    fighters += fmt::format(
        R"({{"name": "f{}", "team": {}, "hp": 100, "player": {}, "skills": [1, 2, 3, 4], "items": {{"5": 7}}, "location": [{}, {}, 96]}},)",
        i, i % 3, i == 0, random.uniform(-400, 400), random.uniform(-400, 400));
  }
  arena.changes.push_back("fighters=[" + fighters + "]");
  return arena;
}

static void check_against_log(const Ran& ran, const std::vector<Json>& log,
                              const std::string& name) {
  std::map<std::string, double> counts;
  std::set<std::string> struck;
  double damage = 0;
  double items = 7;
  for (const Json& line : log) {
    if (line.at("fighter") != Json(name)) continue;
    const auto number = [&](const char* key) {
      return line.contains(key) ? number_in(line.at(key)).value_or(0) : 0;
    };
    ++counts[one_line(line.at("event"))];
    damage += number("damage");
    items -= number("count");
    for (const char* key : {"hp", "stamina", "left"}) REQUIRE(Interval{0, 100}.holds(number(key)));
    if (line.contains("steps") && number("window") > 0)
      REQUIRE(struck.insert(one_line(line.at("victim")) + one_line(line.at("window"))).second);
  }
  CHECK_THAT(mean(ran, name + "/damage_dealt"), near(damage));
  CHECK(ran.number("/fighters/" + name + "/items/5") == items);
  CHECK(items >= 0);
  for (const auto& [event, total] : {std::pair{"hit", "hits"},
                                     {"cast", "casts"},
                                     {"refused", "refused"},
                                     {"completed", "completed"},
                                     {"cancelled", "cancelled"},
                                     {"swing_lost", "swings_lost"}})
    CHECK(mean(ran, name + "/" + total) == counts[one_line(Json(event))]);
}

TEST_CASE("In random brawls values stay in bounds, windows hit once, and the log adds up") {
  Random random(6);
  double hits = 0;
  for (int round = 0; round < 25; ++round) {
    const Arena arena = random_brawl(random);
    const Ran ran = arena.run();
    const std::vector<Json> log = arena.log();
    for (int i = 0; i < 5; ++i) check_against_log(ran, log, fmt::format("f{}", i));
    hits += mean(ran, "f1/hits");
  }
  CHECK(hits > 50);
}

static const char* const sonheim_fight = R"({"kind": "combat", "iterations": 20, "duration": 40,
  "tables": {"skills": "Skill.json", "characters": "AreaObject.json", "bags": "SkillBag.json"},
  "fighters": [{"name": "hero", "row": "Player", "team": 1, "attack": 10, "defence": 5, "skills": [115]},
               {"name": "lamb", "row": "Lamball", "team": 2, "location": [700, 0, 96]},
               {"name": "fox", "row": "Foxparks", "team": 2, "location": [0, 700, 96]}]})";

TEST_CASE("Tables with every column renamed give the same results through a profile") {
  const auto tables = shared_path("real/tables/sonheim");
  if (!tables) return;
  const Workspace plain;
  const Workspace renamed;
  Json columns = Json::object();
  for (const auto& column : column_names)
    add_member(columns, column.name, fmt::format("Their{}", index_of(column.value)));
  for (const char* file : {"Skill.json", "AreaObject.json", "SkillBag.json"}) {
    std::string text(load_source({*tables / file, *tables})->text());
    plain.write(file, text);
    for (const auto& [ours, theirs] : columns.items()) {
      const std::string key = one_line(Json(ours)) + ":";
      for (auto at = text.find(key); at != std::string::npos; at = text.find(key, at))
        text.replace(at, key.size() - 1, one_line(theirs));
    }
    renamed.write(file, text);
  }
  const std::string profile = "profile/columns=" + one_line(columns);
  CHECK(mean(plain.run(sonheim_fight), "lamb/hits") > 1);
  const auto results = [](const Ran& ran) {
    Json all = ran.at("");
    all.erase("numbers");  // These go by the game's own names.
    return all;
  };
  CHECK(results(plain.run(sonheim_fight)) == results(renamed.run(sonheim_fight, {profile})));
  const std::string damage =
      R"({"kind": "damage", "tables": {"skills": "Skill.json", "characters": "AreaObject.json"},
    "fighters": [{"name": "hero", "row": "Player", "team": 1}, {"name": "fox", "row": "Foxparks", "team": 2}]})";
  CHECK(results(plain.run(damage)) == results(renamed.run(damage, {profile})));
  CHECK(renamed.run(damage).status == Status::error);

  // Of Sonheim's twenty skills, four deal nothing by their class.
  for (const int skill : {2,    10,   15,   111,  112,  115,  120,  1000, 1003, 1030,
                          1060, 1063, 1066, 1090, 1120, 1150, 1153, 1156, 1159, 1162}) {
    const Ran ran = plain.run(
        sonheim_fight,
        {"iterations=1", fmt::format("fighters/hero/skills=[{}]", skill),
         R"(fighters/hero/items={"500": 1, "7": 1})",
         R"(fighters/hero/weapons=[{"name": "gun", "bullet": 7}])", "fighters/lamb/casts=[]",
         "fighters/fox/casts=[]", "fighters/lamb/location=[100, 0, 96]",
         fmt::format(R"(fighters/hero/casts=[{{"time": 0, "skill": {}, "target": "{}"}}])", skill,
                     skill < 1000 ? "hero" : "lamb")});
    INFO(skill);
    CHECK(mean(ran, "hero/completed") == 1);
    CHECK((mean(ran, "hero/hits") > 0) ==
          (skill != 2 && skill != 15 && skill != 1120 && skill != 1150));
  }
}

TEST_CASE("A weapon and the items that exist may come from an item table") {
  const Workspace folder;
  folder.write(
      "skills.json",
      fmt::format(
          R"([{{"Name": "Shoot", "SkillID": 1, {}, "ItemCosts": [{{"RefKind": "CurrentWeaponBullet"}}]}}])",
          attack_of("MachineGun", 1)));
  folder.write(
      "items.json",
      R"([{"Name": "Gun", "ItemID": 3, "EquipmentData": {"SkillID": 1, "bUseBullet": true, "BulletItemID": [4, 5], "DamageBonus": 6}}, {"Name": "Shell", "ItemID": 4}])");
  const std::string scenario =
      R"({"kind": "combat", "duration": 0.05, "tables": {"skills": "skills.json", "items": "items.json"}, "fighters": [
    {"name": "a", "team": 1, "hp": 9, "weapons": [{"name": "gun", "item": 3}], "items": {"4": 1, "5": 1}, "casts": [{"time": 0, "input": "attack"}]},
    {"name": "b", "team": 2, "hp": 9, "location": [100, 0, 96], "casts": []}]})";
  CHECK(mean(folder.run(scenario), "b/hp") == 2);
  CHECK(mean(folder.run(scenario, {"fighters/a/weapons/0/bullet=5"}), "a/cancelled") == 1);
}

}  // namespace hitcheck::test
