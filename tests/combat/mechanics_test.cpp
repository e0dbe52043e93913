#include "arena.h"
#include "support/other_games.h"

namespace hitcheck::test {
namespace {

/// Both have 1000 HP. "a" strikes for 10 × Power at the start of each second, for 10 s.
Ran sparring(const std::vector<std::string>& changes) {
  std::vector<std::string> all{"duration=10", "fps=20", "fighters/a/skills=[\"Hit\"]"};
  all.insert(all.end(), changes.begin(), changes.end());
  Ran ran = run_game(
      "combat",
      R"({"formula": ["damage = 10 * attacker.Power"], "defaults": {"Power": 1}, "fighter": {"hp": 1000},
    "skills": {"Hit": {"length": 1, "hit_time": 0}}})",
      all);
  INFO(said(ran.findings));
  REQUIRE(ran.status == Status::pass);
  return ran;
}

}  // namespace

TEST_CASE("Damage over time stacks as its rule says") {
  const auto burnt = [](const std::string& more) {
    // It is applied at 0 and 1.05 s.
    return sparring(
               {R"(fighters/a/casts=[{"time": 0, "skill": "Hit"}, {"time": 1.05, "skill": "Hit"}])",
                "profile/skills/Hit/applies=[\"Burn\"]",
                R"(profile/effects/Burn={"duration": 3, "period": 1, "damage": 1)" + more + "}"})
        .number("/fighters/b/effects/Burn/damage");
  };
  CHECK(burnt("") == 4);
  CHECK(burnt(R"(, "stacking": "keep")") == 3);
  CHECK(burnt(R"(, "stacking": "extend")") == 6);
  CHECK(burnt(R"(, "max_stacks": 5)") == 1 + 3 * 2);
  CHECK(burnt(R"(, "stacking": "independent")") == 6);
  CHECK(burnt(R"(, "stacking": "independent", "max_stacks": 1)") == 1 + 3);
  CHECK(burnt(R"(, "ticks_at_start": true)") == 5);
}

TEST_CASE("A buff changes an attribute, and those that follow from it, while it lasts") {
  const std::vector<std::string> rage{
      R"(profile/skills/Hit/applies=[{"effect": "Rage", "to": "self"}])",
      R"(profile/effects/Rage={"duration": 1.5, "max_stacks": 3, "multiply": {"Power": 1.1}})"};
  CHECK_THAT(mean(sparring(rage), "a/damage_dealt"), near(10 + 11 + 12 + 7 * 13));
  const Ran derived = sparring(
      {R"(profile/skills/Hit/applies=[{"effect": "Rage", "to": "self", "if": "fight.time < 0.5"}])",
       "profile/attributes/Power=2 * self.Str", "profile/defaults/Str=1",
       R"(profile/effects/Rage={"duration": 2.5, "add": {"Str": 1}})"});
  CHECK(mean(derived, "a/damage_dealt") == 10 * 20 + 2 * 20);
  CHECK_THAT(derived.number("/fighters/a/effects/Rage/time"), near(2.5));
}

TEST_CASE("Haste speeds up casts, and a slow effect walking") {
  CHECK(mean(sparring({"profile/skills/Hit/play_rate=2"}), "a/hits") == 20);
  CHECK(mean(sparring({"profile/skills/Hit/cooldown=1.5"}), "a/hits") == 4);
  CHECK(mean(sparring({"profile/skills/Hit/cooldown=2", "profile/skills/Hit/cooldown_from=start"}),
             "a/hits") == 5);
  const Ran slowed =
      sparring({"profile/skills/Hit/applies=[\"Chill\"]",
                R"(profile/effects/Chill={"multiply": {"speed": 0.25}})",
                R"(profile/skills/Bite={"range": 100})", "fighters/b/skills=[\"Bite\"]",
                "fighters/b/location=[5000, 0, 96]"});
  CHECK_THAT(mean(slowed, "b/x"), near(5000 - 10 * 100));
}

TEST_CASE("A skill waits for its resource, and a reload with a condition fills it") {
  // 30 mana and 5 a second pay for casts of 20 at 0, 2, and 6 s.
  const Ran mana = sparring(
      {R"(profile/resources/Mana={"max": 30, "regen": 5})", "profile/skills/Hit/costs/Mana=20"});
  CHECK(mean(mana, "a/hits") == 3);
  CHECK_THAT(mana.number("/fighters/a/resources/Mana"), near(20, 1e-6));
  // Three shots and a reload take 5 s.
  const Ran gun = sparring(
      {"profile/resources/Ammo/max=3", "profile/skills/Hit/costs/Ammo=1",
       "fighters/a/skills=[\"Hit\", \"Reload\"]",
       R"(profile/skills/Reload={"target": "self", "length": 2, "if": "self.now.Ammo == 0", "costs": {"Ammo": -3}})"});
  CHECK(mean(gun, "a/hits") == 6);
  CHECK_THAT(said(sparring({"profile/resources/Ammo/max=0", "profile/skills/Hit/costs/Ammo=1",
                            R"(fighters/a/casts=[{"time": 0, "skill": "Hit"}])"})
                      .findings),
             has("always-refused"));
}

TEST_CASE("A healer heals the most hurt of its team, and leech heals the attacker") {
  const Ran ran = sparring(
      {R"(profile/skills/Mend={"target": "ally", "length": 2, "heal": 15})",
       R"(fighters=[{"name": "a", "skills": ["Hit"]}, {"name": "b", "team": "t", "location": [100, 0, 96]}, {"name": "c", "team": "t", "location": [900, 0, 96], "skills": ["Mend"]}])"});
  // It casts five times, and the first finds only 10 HP missing.
  CHECK(mean(ran, "c/healed") == 10 + 4 * 15);
  CHECK(mean(ran, "b/hp") == 1000 - 100 + 70);
  const Ran leech = sparring(
      {R"(profile/formula=["leech = 4", "damage = 10"])", "profile/skills/Hit/costs/hp=6"});
  CHECK(mean(leech, "a/hp") == 1000 - 10 * 2);
}

TEST_CASE("A fighter that sees a blow coming dodges it") {
  const Ran ran = sparring(
      {"profile/skills/Hit/hit_time=0.5",
       R"(profile/skills/Roll={"length": 0.4, "invulnerable": [0.1, 0.3], "cooldown": 1.2})",
       "fighters/b/skills=[\"Roll\"]",
       R"(fighters/b/priority=[{"skill": "Roll", "if": "enemy.now.strikes_in < 0.21"}])"});
  CHECK(mean(ran, "b/evaded") == 5);
  CHECK(mean(ran, "a/hits") == 5);
}

TEST_CASE("A guard takes stamina in place of most damage, until it breaks") {
  // 45 becomes 18 for 40 of the 100 stamina. The third blow breaks the guard.
  const Ran ran =
      run_game("combat", souls_profile,
               {"duration=3", "fighters/b/skills=[\"Guard\"]", "fighters/b/stamina_rate=0"});
  CHECK_THAT(mean(ran, "b/damage_taken"), near(18 + 18 + 45));
  CHECK(mean(ran, "b/stamina") == 20);
  CHECK(mean(ran, "b/staggers") == 1);
  CHECK(mean(ran, "b/cancelled") == 1);
}

TEST_CASE("A stun stops a cast, and a freeze ends with the next hit") {
  const std::vector<std::string> stun{
      R"(profile/skills/Hit/applies=[{"effect": "Stun", "if": "fight.time < 0.5"}])",
      R"(profile/effects/Stun={"duration": 4.5, "stuns": true})", "fighters/b/skills=[\"Hit\"]"};
  // It lands its blow of time 0 too, and goes on at 4.5 s.
  CHECK(mean(sparring(stun), "b/hits") == 1 + 6);
  std::vector<std::string> freeze = stun;
  freeze.insert(freeze.end(), {"profile/effects/Stun/ends_on_hit=true",
                               R"(profile/formula=["damage = defender.stacks.Stun ? 15 : 10"])",
                               "fighters/b/skills=[]"});
  CHECK(mean(sparring(freeze), "a/damage_dealt") == 105);
}

TEST_CASE("A skill's entry is laid over the pattern that fits it, and slips in either are named") {
  CHECK(mean(sparring({"profile/skills/H*/cooldown=4"}), "a/hits") == 2);
  const auto warnings = [](const std::string& change) { return said(sparring({change}).findings); };
  CHECK_THAT(warnings("profile/skills/Hit/length=0"), has("takes no time"));
  CHECK_THAT(warnings("profile/skills/Hit/if=self.hp > 5"), has("write self.now.hp"));
  CHECK_THAT(warnings("tuning/constants/armor=9"), has(R"(no expression reads "armor")"));
  CHECK_THAT(warnings(R"(profile/formula=["leach = 1", "damage = 1"])"),
             has(R"(Did you mean "leech")"));
}

TEST_CASE("A wrong number of a fight or of its rules is refused") {
  for (const char* change :
       {"fps=0", "tuning/fight/lost_ticks=0.5", "tuning/effects/Burn/damage=1"})
    CHECK(run_game("combat", psz_profile, {change}).status == Status::error);
}

TEST_CASE("Damage a second is compared over frame rates, and the cause of a difference is named") {
  const auto study = [](const std::string& rule) {
    return sparring({"profile/skills/Hit/length=0.12", "duration=60", "profile/fighter/hp=1e6",
                     "frame_rates=[30, 60]", "profile/fight/" + rule});
  };
  const auto rate = [](const Ran& ran, const std::string& fps) {
    return ran.number("/frame_rates/" + fps + "/damage_per_second/a/mean") / 10;
  };
  const Ran carried = study("timers=carried");
  CHECK_THAT(rate(carried, "30"), near(1 / 0.12, 0.02));
  CHECK(carried.text("/frame_rate_causes") == "[]");
  const Ran down = study("timers=rounded_down");
  CHECK_THAT(rate(down, "30"), near(30.0 / 3, 0.02));
  CHECK_THAT(rate(down, "60"), near(60.0 / 7, 0.02));
  CHECK(down.text("/frame_rate_causes") == R"(["rounded_timers"])");
  const Ran lost = sparring({"profile/skills/Hit/length=0.1", "duration=60",
                             "profile/fighter/hp=1e6", "profile/fight/lost_ticks=2"});
  CHECK_THAT(rate(lost, "60"), near(7.5, 0.02));
  CHECK_THAT(said(lost.findings), has("damage-depends-on-frame-rate") && has("loses ticks"));
}

}  // namespace hitcheck::test
