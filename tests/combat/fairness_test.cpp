#include <fmt/core.h>

#include "arena.h"
#include "core/random.h"

namespace hitcheck::test {
namespace {

struct Duellist {
  std::string name;
  double hp = 45;
  int skill = 1;
  Vec2 place;
};

/// Skill 1 is an axe that rolls 10, and skills 2 and 3 are an axe and a gun that roll 5 to 15.
Ran duel(const std::vector<Duellist>& fighters, const std::vector<std::string>& changes = {}) {
  const Workspace folder;
  const std::string rolls =
      R"("CastRange": 900, "AttackData": [{"HealthDamageAmountMin": 5, "HealthDamageAmountMax": 15}])";
  folder.write("skills.json", fmt::format(R"([{{"Name": "A", "SkillID": 1, {}}},
      {{"Name": "B", "SkillID": 2, "SkillClass": "MeleeAttack", {}}}, {{"Name": "C", "SkillID": 3, "SkillClass": "Gun", {}}}])",
                                          attack_of("MeleeAttack", 10), rolls, rolls));
  std::string list;
  for (const Duellist& one : fighters)
    list += fmt::format(
        R"({{"name": "{0}", "team": "{0}", "hp": {1}, "skills": [{2}], "location": [{3}, {4}, 96]}},)",
        one.name, one.hp, one.skill, one.place.x, one.place.y);
  return folder.run(
      R"({"kind": "combat", "iterations": 600, "fps": 30, "jitter": 0.2, "tables": {"skills": "skills.json"},
      "profile": {"classes": {"Gun": {"delivery": "pellets"}}}, "fighters": [)" +
          list + "]}",
      changes);
}

/// Within four standard errors of the difference.
void check_same_mean(const Ran& a, const Ran& b, const std::string& path) {
  INFO(path);
  CHECK(std::abs(a.number(path + "/mean") - b.number(path + "/mean")) <=
        2 * std::hypot(a.number(path + "/ci95"), b.number(path + "/ci95")) + 1e-9);
}

}  // namespace

TEST_CASE("A mirror match is a toss of a coin or a draw, whoever is listed first") {
  const std::vector<Duellist> twins{{"x"}, {"y", 45, 1, {600, 0}}};
  const Ran tossed = duel(twins);
  CHECK(std::abs(tossed.number("/teams/x/win_rate/mean") - 0.5) < 0.08);
  CHECK(tossed.number("/draw_rate/mean") == 0);
  CHECK_THAT(said(tossed.findings), has("decided-by-tick-order"));

  const Ran drawn = duel(twins, {"profile/fight/ties=together"});
  CHECK(drawn.number("/draw_rate/mean") == 1);
  CHECK(drawn.number("/teams/x/loss_rate/mean") == 0);
  CHECK_THAT(drawn.headline, has("100% end with both sides dead"));
}

TEST_CASE(
    "Listing the fighters in another order, or mirroring the arena, changes no distribution") {
  Random random(18);
  for (int trial = 0; trial < 6; ++trial) {
    std::vector<Duellist> fighters;
    for (const char* name : {"x", "y", "z"})
      fighters.push_back(
          {name,
           std::floor(random.uniform(30, 50)),
           2 + static_cast<int>(random.below(2)),
           {std::floor(random.uniform(-500, 500)), std::floor(random.uniform(-500, 500))}});
    fighters.resize(trial % 3 == 0 ? 3 : 2);
    const std::vector<std::string> ties{trial % 2 == 0 ? "profile/fight/ties=together"
                                                       : "profile/fight/ties=random"};
    const Ran listed = duel(fighters, ties);
    const Ran swapped = duel({fighters.rbegin(), fighters.rend()}, ties);
    for (Duellist& fighter : fighters) fighter.place.x = -fighter.place.x;
    const Ran mirrored = duel(fighters, ties);
    for (const char* path : {"/teams/x/win_rate", "/teams/y/win_rate", "/draw_rate",
                             "/fighters/x/hp", "/fighters/y/damage_dealt"}) {
      check_same_mean(listed, swapped, path);
      check_same_mean(listed, mirrored, path);
    }
  }
}

TEST_CASE("A swing that its fighter's death cuts short is not lost") {
  const Ran ran =
      duel({{"x", 45, 2}, {"y", 45, 2, {600, 0}}}, {"fps=200", "steps=16", "iterations=50"});
  CHECK(mean(ran, "x/swings_lost") + mean(ran, "y/swings_lost") == 0);
}

TEST_CASE("A fight that times out is neither won nor lost, and is warned of") {
  // Five rolls of 5 to 15 reach 50 half of the time, and the fifth lands before 5 s.
  const Ran ran =
      duel({{"x", 45, 2}, {"y", 50, 2, {100, 0}}}, {"fighters/y/casts=[]", "duration=5"});
  CHECK(std::abs(ran.number("/timeout_rate/mean") - 0.5) < 0.08);
  CHECK(ran.number("/teams/x/loss_rate/mean") == 0);
  CHECK_THAT(ran.headline, has("time out after 5 s"));
  CHECK_THAT(said(ran.findings), has("undecided-fights"));
}

TEST_CASE("HP stops returning once the fight is decided") {
  const Ran ran =
      duel({{"x", 50}, {"y", 45, 1, {600, 0}}}, {"fighters/x/player=true", "iterations=1"});
  CHECK(mean(ran, "x/hp") == 50 - 4 * 10);
}

TEST_CASE("A swing that hits through a wall is reported") {
  const Arena arena{{attack_of("MeleeAttack", 10)}, {with_blade()}};
  const std::string door =
      R"(level/actors=[{"name": "door", "shape": {"type": "box", "extent": [3, 200, 200]}, "location": [)";
  CHECK_THAT(said(arena.run({door + "50, 0, 96]}]"}).findings),
             has(R"(reaches "b" through "door")"));
  CHECK_THAT(said(arena.run({door + "150, 0, 96]}]"}).findings), !has("through"));
}

TEST_CASE("Timers carry their remainder, round it, or lose ticks") {
  const Arena gun{
      {attack_of("Gun", 1)},
      {R"(profile/classes/Gun={"delivery": "pellets", "fires_on_activate": true})",
       "fighters/a/casts=null", "fighters/b/hp=9999", "montages/1/notifies=[]", "duration=12"}};
  const auto rate = [&](double reload, int fps, const std::string& timers, int lost = 0) {
    return mean(gun.run({fmt::format("montages/1/length={}", reload), fmt::format("fps={}", fps),
                         "profile/fight/timers=" + timers,
                         fmt::format("profile/fight/lost_ticks={}", lost)}),
                "a/damage_per_second");
  };
  for (const int fps : {5, 20, 30, 60, 144}) {
    CHECK(rate(0.1, fps, "carried") == Approx(10));
    CHECK(rate(0.12, fps, "carried") == Approx(1 / 0.12));
  }
  // 0.12 s is 3.6 ticks at 30 fps, and 0.1 s is 6 at 60.
  CHECK(rate(0.12, 30, "rounded_down") == Approx(30.0 / 3));
  CHECK(rate(0.12, 30, "rounded_up") == Approx(30.0 / 4));
  CHECK(rate(0.1, 60, "rounded_up", 2) == Approx(60.0 / 8));
}

}  // namespace hitcheck::test
