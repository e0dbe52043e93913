#include "support/drawn.h"

namespace hitcheck::test {

TEST_CASE("The table of hits to kill has attacks down and defenders across, darker for more hits") {
  const Drawn folder;
  folder.write("skills.json", R"([
    {"Name": "Heavy", "SkillID": 1, "SkillClass": "MeleeAttack", "AttackData": [{"HealthDamageAmountMin": 100, "HealthDamageAmountMax": 100}]},
    {"Name": "Light", "SkillID": 2, "SkillClass": "MeleeAttack", "AttackData": [{"HealthDamageAmountMin": 10, "HealthDamageAmountMax": 10}]}])");
  folder.draw(R"({"version": 1, "kind": "damage", "tables": {"skills": "skills.json"}, "fighters": [
    {"name": "a", "team": 1, "hp": 100, "skills": [1, 2]}, {"name": "b", "team": 2, "hp": 100}, {"name": "c", "team": 2, "hp": 300}]})");
  // In cells. 1, 3, 10 and 30 hits fall in bands 0, 1, 3 and 5 of 0 to 6. The column of "a" is
  // blank.
  folder.check("hits-to-kill.png", {.extent = {1, 0, 3, 2},
                                    .spots = {{0.5, 0.5, palette::paper},
                                              {1.1, 0.5, palette::scale(0)},
                                              {2.1, 0.5, palette::scale(1.0 / 6)},
                                              {1.1, 1.5, palette::scale(3.0 / 6)},
                                              {2.1, 1.5, palette::scale(5.0 / 6)}}});
}

}  // namespace hitcheck::test
