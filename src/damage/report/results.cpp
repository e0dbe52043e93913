#include "damage/report/results.h"

namespace hitcheck::damage {
namespace {

Json attack_results(const AttackOutcome& outcome) {
  Json defenders = Json::object();
  for (const Hit& hit : outcome.hits) {
    add_member(defenders, hit.defender->name,
               Json::object({{"min", hit.min},
                             {"mean", hit.mean},
                             {"max", hit.max},
                             {"weak_point_max", hit.weak_point_max},
                             {"fewest_hits_to_kill", hit.fewest_to_kill},
                             {"most_hits_to_kill", hit.most_to_kill},
                             {"deals_nothing", !outcome.deals()}}));
  }
  return defenders;
}

}  // namespace

Json results_of(std::span<const Fighter> fighters, std::span<const AttackOutcome> outcomes) {
  Json attackers = Json::object();
  auto next = outcomes.begin();
  for (const Fighter& fighter : fighters) {
    Json skills = Json::object();
    for (const Skill& skill : fighter.skills) {
      Json attacks = Json::object();
      for (; next != outcomes.end() && next->skill == &skill; ++next)
        add_member(attacks, std::to_string(next->index), attack_results(*next));
      if (!skill.attacks.empty()) add_member(skills, std::to_string(skill.id), std::move(attacks));
    }
    add_member(attackers, fighter.name, std::move(skills));
  }
  return Json::object({{"outcomes", std::move(attackers)}});
}

}  // namespace hitcheck::damage
