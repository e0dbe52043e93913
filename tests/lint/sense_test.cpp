#include <fmt/format.h>

#include "lint/sense/words.h"
#include "support/check.h"
#include "support/linted.h"

namespace hitcheck::test {

static const char* const plain_skills =
    "---,SkillID,ManaCost,CoolTime,NextSkillID\nA,1,5,1,2\nB,2,-5,1,1\nC,2,5,-2,99\nD,4,5,0,0\n";

TEST_CASE("A name is split into its words, in the singular") {
  using Words = std::vector<std::string>;
  CHECK(linting::words_of("NextSkillIDs") == Words{"next", "skill", "id"});
  CHECK(linting::words_of("NEXTSKILLID") == Words{"next", "skill", "id"});
  CHECK(linting::words_of("manacost") == Words{"mana", "cost"});
  CHECK(linting::words_of("HPMax2") == Words{"hp", "max"});
  CHECK(linting::words_of("required_abilities") == Words{"required", "ability"});
  CHECK(linting::subject_of("DT_BossClassesTable") == Words{"boss", "class"});
}

TEST_CASE("An ordinary skill table gets warnings, and says what was taken for what") {
  const Files files{{"DT_Skill.csv", plain_skills}};
  CHECK(verdicts_on(files) ==
        "warning negative-amount DT_Skill.csv B ManaCost\nwarning skill-chain-cycle DT_Skill.csv B "
        "NextSkillID\nwarning duplicate-id DT_Skill.csv C SkillID\n"
        "warning negative-amount DT_Skill.csv C CoolTime\nwarning dangling-reference DT_Skill.csv "
        "C NextSkillID\n");
  CHECK(lint_files(files).tables.at(0).roles ==
        std::vector<std::pair<std::string, std::string>>{{"SkillID", "id"},
                                                         {"ManaCost", "cost"},
                                                         {"CoolTime", "cooldown"},
                                                         {"NextSkillID", "next"}});
}

TEST_CASE("A profile confirms a role, which makes errors, or takes it away") {
  const auto verdicts = [](const std::string& roles) {
    return verdicts_on({{"DT_Skill.csv", plain_skills},
                        {"hitcheck.json", R"({"profile": {"roles": {)" + roles + "}}}"}});
  };
  CHECK(
      verdicts(
          R"("SkillID": "id", "ManaCost": "none", "DT_Skill/CoolTime": "none", "NextSkillID": "none")") ==
      "error duplicate-id DT_Skill.csv C SkillID\n");
  CHECK_THAT(verdicts(R"("NextSkillID": "next")"),
             has("error skill-chain-cycle") && has("error dangling-reference"));
  CHECK_THAT(verdicts(R"("Other/CoolTime": "none")"),
             has("warning idle-setting") && has("C CoolTime"));
}

TEST_CASE("Layouts that repeat, loop or go below zero on purpose get no warning") {
  for (const auto& file :
       Files{{"DT_Drops.csv", "---,ItemID,Chance\na,1,5\nb,1,6\nc,2,7\n"},
             {"DT_Skill.csv", "---,SkillID,Level\na,1,1\nb,1,2\nc,1,3\nd,2,1\ne,2,2\n"},
             {"DT_Dialogue.csv", "---,NextId,Line\nhi,ask,x\nask,hi,y\n"},
             {"DT_Level.csv", "---,ExpToNextLevel\n1,2\n2,1\n3,50\n"},
             {"DT_Perk.csv",
              "---,CooldownReduction,Cost,Price\na,-1,-5,-1\nb,2,-6,-1\nc,3,1,9\nd,3,0,9\n"}}) {
    INFO(file.first);
    CHECK(verdicts_on({file}).empty());
  }
}

TEST_CASE("A loop of prerequisites is found through lists, and a long chain costs no stack") {
  CHECK(verdicts_on({{"DT_Tech.csv",
                      "---,Prerequisites\nfire,\"(iron)\"\nclay,\"(fire)\"\niron,\"(wood,clay)"
                      "\"\nwood,()\n"}}) ==
        "warning skill-chain-cycle DT_Tech.csv clay Prerequisites[0]\n");
  std::string chain = "---,Next\n";
  for (int i = 0; i < 50'000; ++i) chain += fmt::format("s{},s{}\n", i, (i + 1) % 50'000);
  CHECK(verdicts_on({{"DT_Combo.csv", chain}}) ==
        "warning skill-chain-cycle DT_Combo.csv s49999 Next\n");
}

TEST_CASE("An outlier stands alone, and further off than the rest lie apart") {
  const auto verdicts = [](const std::vector<double>& values) {
    std::string text = "---,Damage\n";
    for (std::size_t i = 0; i < values.size(); ++i) text += fmt::format("r{},{}\n", i, values[i]);
    return verdicts_on({{"T.csv", text}});
  };
  CHECK(verdicts({10, 12, 15, 20, 25, 250}) == "warning lone-outlier T.csv r5 Damage\n");
  CHECK(verdicts({0.5, 12, 15, 20, 25, 30}) == "warning lone-outlier T.csv r0 Damage\n");
  CHECK(verdicts({10, 12, 15, 20, 240, 250}).empty());
  CHECK(verdicts({2, 20, 200, 2000, 20000, 200000}).empty());
  CHECK(verdicts({10, 12, 15, 20, 25, 999}).empty());
  CHECK(
      verdicts_on({{"CT.csv", "---,1,2,3,4\nFire,10,120,14,16\nWave,1,9,1,9\nRise,1,2,40,41\n"}}) ==
      "warning lone-outlier CT.csv Fire 2\n");
}

static Files crafting_tables() {
  return {{"DT_Item.csv", "---,Weight\nWood,1\nStone,2\nBowl,1\n"},
          {"DT_Resource.csv", "---,Yield\nWood,1\nStone,2\nIron,3\nGold,1\n"},
          {"DT_Monster.csv", "---,MonsterID,Hp\nrat,101,1\nbat,102,2\n"},
          {"DT_Work.csv",
           "---,Costs,MonsterId,Makes\na,\"((ItemId=Wood),(ItemId=Iron))\",101,Iron\nb,\"((ItemId="
           "Stone))\",102,Gold\n"}};
}

TEST_CASE("A column that is named after a table is checked against it, until a rule says more") {
  Files files = crafting_tables();
  CHECK(verdicts_on(files) == "warning dangling-reference DT_Work.csv a Costs[1].ItemId\n");
  files["hitcheck.json"] =
      R"({"rules": [{"table": "DT_Work", "field": "Costs[].ItemId", "reference": "DT_Item", "allow": "Iron"}]})";
  CHECK(verdicts_on(files).empty());
}

TEST_CASE(
    "init proposes a reference against the table that it is named after, even if some dangle") {
  const Workspace folder;
  for (const auto& [name, text] : crafting_tables()) folder.write(name, text);
  REQUIRE(folder.hitcheck("init").status == 0);
  CHECK_THAT(
      folder.read("hitcheck.json"),
      has("\n    {\"table\": \"DT_Work\", \"field\": \"Costs.ItemId\", \"reference\": \"DT_Item\", "
          "\"severity\": \"warning\"}") &&
          has(R"("field": "MonsterId", "reference": {"table": "DT_Monster", "field": "MonsterID"})") &&
          has(R"("field": "Makes", "reference": "DT_Resource"})"));
  const Process linted = folder.hitcheck("lint .");
  CHECK(linted.status == 0);
  CHECK_THAT(linted.out, has("\"Iron\"") && has("1 warning"));
}

}  // namespace hitcheck::test
