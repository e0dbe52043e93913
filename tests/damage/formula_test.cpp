#include "support/check.h"
#include "support/other_games.h"

namespace hitcheck::test {
namespace {

Ran with_formula(const std::string& lines, std::vector<std::string> changes = {}) {
  changes.insert(changes.begin(), "profile/formula=" + one_line(Json(lines + " ")));
  return run_game("damage", R"({"fighter": {"hp": 10, "skills": ["S"]}, "skills": {"S": {}}})",
                  changes);
}

double chance_of(const Ran& ran, const std::string& hit, double damage) {
  for (const Json& outcome : ran.at(hit + "/distribution")) {
    if (std::abs(outcome.at("damage").get<double>() - damage) < 1e-9)
      return outcome.at("probability").get<double>();
  }
  return 0;
}

}  // namespace

TEST_CASE("A profile alone gives Aura's hit, with its block, armour and critical") {
  const Ran ran = run_game("damage", aura_profile);
  const std::string hit = "/outcomes/a/Bolt/0/b";
  const double plain = 13.5 * (1 - 19.5 * 0.333 / 100);
  CHECK(ran.findings.empty());
  CHECK_THAT(ran.number(hit + "/lines/armour/value"), near(19.5));
  CHECK_THAT(ran.number(hit + "/min"), near(plain / 2));
  CHECK_THAT(ran.number(hit + "/max"), near(2 * plain + 10));
  CHECK_THAT(chance_of(ran, hit, plain), near(0.91 * 0.82));
  CHECK_THAT(ran.number(hit + "/mean"), near(plain * 0.955 * 1.18 + 1.8));
  CHECK(ran.number(hit + "/fewest_hits_to_kill") == 4);  // 112.5 HP.
  // At level 15 the curve lies half way from 0.15 to 0.085.
  CHECK_THAT(
      run_game("damage", aura_profile, {"fighters/a/level=15"}).number(hit + "/lines/armour/value"),
      near(20 * (1 - 0.01175)));
}

TEST_CASE("A profile alone gives Roguey's hit, with its exact distribution") {
  const Ran ran = run_game("damage", roguey_profile);
  const std::string hit = "/outcomes/a/Swing/0/b";
  const double p = 1 - 834.0 / 2666;
  CHECK(ran.number(hit + "/lines/max_hit/value") == 2);
  CHECK_THAT(chance_of(ran, hit, 0), near(1 - p));
  CHECK_THAT(chance_of(ran, hit, 2), near(p / 2));
  CHECK_THAT(ran.number(hit + "/mean"), near(1.5 * p));
  CHECK_THAT(ran.headline, has("10 hits or more"));
  // With 2 HP, half of the hits that land leave 1 HP.
  CHECK_THAT(
      run_game("damage", roguey_profile, {"fighters/b/hp=2"}).number(hit + "/mean_hits_to_kill"),
      near(1.5 / p, 1e-8));
}

TEST_CASE("A profile alone gives PSZ's hit, whose spread is cut to whole numbers") {
  const Ran ran = run_game("damage", psz_profile);
  const std::string hit = "/outcomes/a/Saber/0/b";
  // The share of an even spread round d that falls on each whole number.
  const auto share = [](double d, double whole) {
    return std::max(std::min(whole + 1, 1.1 * d) - std::max(whole, 0.9 * d), 0.0) / (0.2 * d);
  };
  double mean = 0;
  for (int whole = 1; whole < 200; ++whole) {
    const double expected =
        0.95 * (0.95 * share(88.875, whole) + 0.05 * share(1.5 * 88.875, whole));
    CHECK_THAT(chance_of(ran, hit, whole), near(expected));
    mean += whole * expected;
  }
  CHECK_THAT(ran.number(hit + "/mean"), near(mean));
  CHECK_THAT(mean, near(86.1, 0.05));
  CHECK(ran.number(hit + "/max") == 146);
  CHECK(ran.at(hit + "/exact") == Json(true));
}

TEST_CASE("A uniform roll has its exact mean through a kink, and one that bends says so") {
  const std::string hit = "/outcomes/a/S/0/b";
  const Ran kinked = with_formula("damage = max(uniform(0, 10) - 4, 0)");
  CHECK_THAT(kinked.number(hit + "/mean"), near(0.6 * 3));
  CHECK_THAT(kinked.number(hit + "/no_damage_rate"), near(0.4));
  CHECK(kinked.at(hit + "/distribution").is_null());
  CHECK(with_formula("damage = floor(uniform(0, 10))").number(hit + "/max") == 9);
  const Ran bent = with_formula("damage = sqrt(uniform(1, 4))");
  CHECK_THAT(bent.number(hit + "/mean"), near(14.0 / 9, 1e-6));
  CHECK(bent.at(hit + "/exact") == Json(false));
  const Ran many = with_formula("damage = dice(1, 1000000000)");
  CHECK_THAT(many.number(hit + "/mean"), near(5e8, 3e6));
  CHECK(many.at(hit + "/exact") == Json(false));
}

TEST_CASE("A fault on a rare branch, or a name that nothing has, is an error with its place") {
  CHECK_THAT(said(with_formula("damage = chance(0.000001) ? 1 / (attacker.hp - 10) : 1").findings),
             has("formula-fault: division by zero"));
  CHECK_THAT(
      said(with_formula("damage = 0 ? defender.Armour : 1", {"fighters/b/attributes/Armor=1"})
               .findings),
      has("no fighter has Armour"));
  CHECK_THAT(said(with_formula("damage = skill.Power").findings), has("no skill has Power"));
  CHECK_THAT(said(with_formula("damage = curve('Nowhere', 'A', 1)").findings),
             has(R"(there is no table "Nowhere")"));
  CHECK_THAT(said(with_formula("damage = lookup('Items', 'club', 'Atack')").findings),
             has("has no Atack, though it has Attack"));
  CHECK_THAT(said(with_formula("damage = curve('Items', 'club', 1)").findings),
             has(R"(the column "Attack" of Items.csv is not a number)"));
  CHECK_THAT(said(with_formula("damage = 5 – 1").findings),
             has("Write a plain quote or minus sign"));
  CHECK(with_formula("damage =\xC2\xA0 attacker.hp\xC2\xA0").number("/outcomes/a/S/0/b/max") == 10);
  CHECK(with_formula("damage = has(defender.Armor) ? 1 : 2").number("/outcomes/a/S/0/b/max") == 2);
}

TEST_CASE("An attribute may follow from others, but not from itself") {
  const std::vector<std::string> given{"profile/attributes/Power=self.Str * 2",
                                       "profile/attributes/Str=self.level + 1",
                                       "fighters/a/level=4", "fighters/b/attributes/Str=1"};
  const Ran ran = with_formula("damage = attacker.Power", given);
  CHECK(ran.number("/outcomes/a/S/0/b/max") == 10);
  CHECK(ran.number("/outcomes/b/S/0/a/max") == 2);
  CHECK_THAT(
      said(with_formula("damage = attacker.Power", {"profile/attributes/Power=self.Power + 1"})
               .findings),
      has("Power depends on itself"));
}

}  // namespace hitcheck::test
