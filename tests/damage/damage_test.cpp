#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

static const char* const fire_skill =
    R"([{"Name": "Burn", "SkillID": 1, "SkillClass": "MeleeAttack",
  "AttackData": [{"HealthDamageAmountMin": 10, "HealthDamageAmountMax": 20, "AttackElementalAttribute": "EElement::Fire"}]}])";

static Ran duel(const std::vector<std::string>& overrides, const std::string& skills = fire_skill) {
  const Workspace folder;
  folder.write("skills.json", skills);
  return folder.run(R"({"kind": "damage", "tables": {"skills": "skills.json"}, "fighters": [
    {"name": "a", "team": "red", "hp": 50, "skills": [1]}, {"name": "mate", "team": "red", "hp": 50},
    {"name": "b", "team": "blue", "hp": 120}]})",
                    overrides);
}

TEST_CASE(
    "Damage adds attack, applies the same-element bonus, subtracts defence, then applies "
    "elements") {
  const Ran ran =
      duel({"fighters/a/attack=5", R"(fighters/a/elements=["Fire"])", "fighters/b/defence=3",
            R"(fighters/b/elements=["Grass", "Ice", "Water", "Ice"])"});
  CHECK_THAT(ran.number("/outcomes/a/1/0/b/min"), near((15 * 1.2 - 3) * 2));
  CHECK_THAT(ran.number("/outcomes/a/1/0/b/weak_point_max"), near((25 * 1.2 - 3) * 2 * 1.5));
  CHECK(ran.number("/outcomes/a/1/0/b/fewest_hits_to_kill") == 3);
  CHECK(ran.number("/outcomes/a/1/0/b/most_hits_to_kill") == 4);
  CHECK(child_of(ran.at("/outcomes/a/1/0"), "mate") == nullptr);
}

TEST_CASE("The mean allows for the rolls that defence cuts to 1") {
  // Rolls to 15 give 1, and the other half run from 1 to 6.
  CHECK_THAT(duel({"fighters/b/defence=14"}).number("/outcomes/a/1/0/b/mean"),
             near(0.5 + 0.5 * 3.5));
  CHECK_THAT(said(duel({"fighters/b/defence=30"}).findings), has("damage-absorbed"));
}

TEST_CASE("Damage that is not above 0 never kills") {
  const Ran ran = duel({"fighters/a/attack=-10"});
  CHECK(ran.text("/outcomes/a/1/0/b/most_hits_to_kill") == "null");
  CHECK(ran.number("/outcomes/a/1/0/b/fewest_hits_to_kill") == 12);
}

TEST_CASE("A class that deals nothing is flagged") {
  const Ran ran = duel({"profile/classes/MeleeAttack/delivery=none"});
  CHECK(ran.text("/outcomes/a/1/0/b/deals_nothing") == "true");
  CHECK(ran.number("/outcomes/a/1/0/b/max") == 0);
  CHECK_THAT(said(ran.findings), has("skills.json:2:18 damage-never-dealt"));
}

TEST_CASE(
    "A profile maps another game's flat table onto ours, and without it the table is refused") {
  const std::string flat =
      R"([{"Name": "Zap", "Id": 1, "Roll": {"Low": 8, "High": 2}, "School": "Heat"}])";
  const Ran ran = duel(
      {R"(profile={"columns": {"SkillID": "Id", "AttackData": ".", "HealthDamageAmountMin": "Roll.Low",
    "HealthDamageAmountMax": "Roll.High", "AttackElementalAttribute": "School"},
    "entries": {"AttackElementalAttribute": {"Fire": "Heat"}}, "elements": {"Wood": {"Fire": 3}}})",
       R"(fighters/b/elements=["Wood"])"},
      flat);
  CHECK(ran.number("/outcomes/a/1/0/b/min") == 6);
  CHECK(ran.number("/outcomes/a/1/0/b/max") == 24);
  CHECK_THAT(said(ran.findings), has("min-above-max") && has("Roll.Low"));
  CHECK_THAT(said(duel({}, flat).findings),
             has(R"(has no skill 1 | Its rows go by name, such as "Zap")"));
}

TEST_CASE("A class that a profile sets to null is taken out of the preset") {
  const char* const rocket =
      R"([{"Name": "Burn", "SkillID": 1, "SkillClass": "Rocket", "AttackData": [{"HealthDamageAmountMax": 10}]}])";
  CHECK(duel({}, rocket).at("/outcomes/a/1/0/b/deals_nothing") == Json(true));
  CHECK(duel({"profile/classes/Rocket=null"}, rocket).at("/outcomes/a/1/0/b/deals_nothing") ==
        Json(false));
}

TEST_CASE("A table value that cannot be understood stops the scenario instead of becoming 0") {
  const Ran ran = duel(
      {}, R"([{"Name": "Burn", "SkillID": 1, "AttackData": [{"HealthDamageAmountMax": "10%"}]}])");
  CHECK(ran.status == Status::error);
  CHECK_THAT(said(ran.findings), has("skills.json:1:74 wrong-type"));
  CHECK(duel({}, R"([{"Name": "Burn", "SkillID": 1, "AttackData": [{"Damage": 10}]}])").status ==
        Status::error);
}

}  // namespace hitcheck::test
