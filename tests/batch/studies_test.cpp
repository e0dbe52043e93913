#include "batch/studies/crossings.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {
namespace {

/// The hero strikes for 10 at 1 s, 2 s and so on.
const char* const boss_fight =
    R"({"version": 2, "kind": "combat", "fps": 10, "duration": 100, "tables": {"skills": "Skills.csv"},
  "profile": {"formula": ["damage = skill.Power * scale * uniform(1 - spread, 1 + spread) - defender.Armor"], "constants": {"scale": 1, "spread": 0},
    "defaults": {"Armor": 0}, "skills": {"*": {"length": 1, "hit_time": 1}}},
  "fighters": [{"name": "hero", "hp": 100, "skills": ["Hit"]}, {"name": "boss", "hp": 300}]})";

struct BossFight : Workspace {
  BossFight() {
    write("Skills.csv", "Name,Power\nHit,10\n");
    write("fight.json", boss_fight);
  }
  [[nodiscard]] Ran solving(const std::string& question,
                            std::vector<std::string> changes = {}) const {
    changes.push_back("solve={" + question + "}");
    return run(boss_fight, changes);
  }
};

std::vector<batch::Crossing> crossings_of(
    const std::function<std::optional<batch::Estimate>(double)>& result, double target) {
  const batch::CrossingSearch search{{0, 10}, target, false, result};
  return search.crossings(search.scan());
}

}  // namespace

TEST_CASE("A search finds each crossing, also beside a gap, and takes noise for one") {
  const auto both = crossings_of([](double x) { return batch::Estimate{(x - 5) * (x - 5)}; }, 2);
  REQUIRE(both.size() == 2);
  CHECK_THAT(both[0].value, near(5 - std::sqrt(2.0), 1e-6));
  CHECK_FALSE(both[0].jump);
  const auto late = crossings_of(
      [](double x) { return x < 4.1 ? std::optional(batch::Estimate{x}) : std::nullopt; }, 4);
  REQUIRE(late.size() == 1);
  CHECK_THAT(late[0].value, near(4, 1e-6));
  const auto noisy = crossings_of(
      [](double x) {
        return batch::Estimate{x + 0.3 * std::sin(40 * x), 0.5};
      },
      6);
  REQUIRE(noisy.size() == 1);
  CHECK(noisy[0].range.holds(6));
  CHECK_THAT(noisy[0].value, near(6, 0.3));
}

TEST_CASE("solve finds the HP with which a boss lasts 45 s, and reports the fight with it") {
  const BossFight folder;
  const std::string question =
      R"("set": "fighters/boss/hp", "between": [0, 2000], "at": "/time_to_kill/mean", "equals": )";
  const Ran exact = folder.solving(question + "45");
  CHECK(exact.number("/solved/value") == 445);
  CHECK_THAT(exact.number("/solved/low"), near(440, 0.01));
  CHECK_THAT(exact.number("/solved/high"), near(450, 0.01));
  CHECK_THAT(exact.number("/time_to_kill/mean"), near(45));
  const Ran jump = folder.solving(question + "45.5");
  CHECK(jump.number("/solved/value") == 450);
  CHECK_THAT(said(jump.findings), has("result-jumps") && has("from 45 s to 46 s"));
  const Ran none = folder.solving(question + "500");
  CHECK(none.at("/solved/value").is_null());
  CHECK_THAT(said(none.findings), has("no-solution") && has("result-undefined"));
}

TEST_CASE("solve finds the table's number that makes a duel even, with its interval") {
  const BossFight folder;
  folder.write("Skills.csv", "Name,Power\nHit,10\nBite,3\n");
  const std::vector<std::string> duel{"fighters/boss/skills=[\"Bite\"]", "fighters/boss/hp=100",
                                      "profile/constants/spread=0.9", "profile/fight/ties=random"};
  const std::string question =
      R"("set": "edits/Skills/Bite/Power", "between": [1, 30], "at": "/teams/hero/win_rate", "equals": 0.5)";
  CHECK_THAT(said(folder.solving(question, duel).findings), has("one-fight-study"));
  std::vector<std::string> many = duel;
  many.emplace_back("iterations=400");
  const Ran ran = folder.solving(question, many);
  CHECK(ran.at("/solved/solutions").size() == 1);
  CHECK(Interval{ran.number("/solved/low"), ran.number("/solved/high")}.holds(10));
  CHECK(ran.number("/solved/high") - ran.number("/solved/low") < 1);
}

TEST_CASE(
    "solve works on any kind and on whole numbers, and refuses a path or pointer that fits "
    "nothing") {
  const BossFight folder;
  const Ran whole = folder.solving(
      R"("set": "tuning/fight/lost_ticks", "between": [0, 20], "at": "/time_to_kill/mean", "equals": 44.5)");
  CHECK(whole.number("/solved/value") == 5);  // 30 casts and 29 pauses of 0.5 s.
  CHECK_THAT(
      said(
          folder
              .solving(
                  R"("set": "fighters/boss/hq", "between": [1, 9], "at": "/time_to_kill/mean", "equals": 1)")
              .findings),
      has("unknown-key"));
  CHECK_THAT(
      said(
          folder
              .solving(
                  R"("set": "fighters/boss/hp", "between": [1, 9], "at": "/time_to_kil", "equals": 1)")
              .findings),
      has(R"(Did you mean "time_to_kill")"));
  const Ran damage = folder.solving(
      R"("set": "tuning/constants/scale", "between": [0, 9], "at": "/outcomes/hero/Hit/0/boss/mean", "equals": 12.5)",
      {"kind=damage", "fps=null", "duration=null"});
  CHECK_THAT(damage.number("/solved/value"), near(1.25, 1e-6));
}

TEST_CASE("Sensitivity ranks the numbers that were read by their effect") {
  const BossFight folder;
  const Ran ran = folder.run(boss_fight, {"kind=damage", "fps=null", "duration=null",
                                          "fighters/boss/attributes/Armor=4", "sensitivity/top=3"});
  CHECK(ran.text("/sensitivity/at") == R"("/outcomes/hero/Hit/0/boss/mean")");
  CHECK_THAT(ran.number("/sensitivity/top/0/effect"), near(1));
  CHECK(ran.text("/sensitivity/top/2/set") == R"("fighters/boss/attributes/Armor")");
  CHECK_THAT(ran.number("/sensitivity/top/2/effect"), near(-0.4));
  CHECK(ran.at("/sensitivity/top").size() == 3);
  const Ran fight = folder.run(boss_fight, {"sensitivity=true"});
  CHECK_THAT(fight.headline, has("boss/hp (+3 s)"));
}

TEST_CASE("diff takes another seed for noise, and puts a table's edit into words") {
  const BossFight folder;
  const std::string run =
      "run fight.json --no-images --set iterations=200 --set profile/constants/spread=0.5 -o ";
  REQUIRE(folder.hitcheck(run + "old").status == 0);
  for (int seed = 2; seed < 8; ++seed) {
    REQUIRE(folder.hitcheck(run + "seed --seed " + std::to_string(seed)).status == 0);
    CHECK(folder.hitcheck("diff old seed").status == 0);
  }
  CHECK(folder.hitcheck("diff old seed --all-changes").status == 1);
  folder.write("Skills.csv", "Name,Power\nHit,12\n");
  REQUIRE(folder.hitcheck(run + "new").status == 0);
  const Process edited = folder.hitcheck("diff old new --format markdown --out change");
  CHECK(edited.status == 1);
  CHECK_THAT(edited.out, has("In `fight`, changing `Skills/Hit/Power` from 10 to 12 moves the mean "
                             "time to kill from 30.") &&
                             has(" to 25."));
  CHECK(folder.read("change/_balance.png").starts_with("\x89PNG"));
}

}  // namespace hitcheck::test
