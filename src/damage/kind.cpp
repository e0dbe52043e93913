#include "damage/kind.h"

#include "damage/report/advice.h"
#include "damage/report/picture.h"

namespace hitcheck::damage {
namespace {

Json attack_results(const AttackOutcome& outcome) {
  Json defenders = Json::object();
  for (const Hit& hit : outcome.hits) {
    defenders.add(hit.defender->name, Json::object({{"min", hit.min},
                                                    {"mean", hit.mean},
                                                    {"max", hit.max},
                                                    {"weak_point_max", hit.weak_point_max},
                                                    {"fewest_hits_to_kill", hit.fewest_to_kill},
                                                    {"most_hits_to_kill", hit.most_to_kill},
                                                    {"deals_nothing", !outcome.deals()}}));
  }
  return defenders;
}

Json results_of(std::span<const Fighter> fighters, std::span<const AttackOutcome> outcomes) {
  Json attackers = Json::object();
  auto next = outcomes.begin();
  for (const Fighter& fighter : fighters) {
    Json skills = Json::object();
    for (const Skill& skill : fighter.skills) {
      Json attacks = Json::object();
      for (; next != outcomes.end() && next->skill == &skill; ++next)
        attacks.add(std::to_string(next->index), attack_results(*next));
      if (!skill.attacks.empty()) skills.add(std::to_string(skill.id), std::move(attacks));
    }
    attackers.add(fighter.name, std::move(skills));
  }
  return Json::object({{"outcomes", std::move(attackers)}});
}

AnalysisOutput run(const Setting& scenario, const RunContext& context) {
  const Roster roster(context.loader, scenario, context.profile);
  double attacks = 0;
  for (const Fighter& fighter : roster.fighters) {
    for (const Skill& skill : fighter.skills) attacks += static_cast<double>(skill.attacks.size());
  }
  check_work(scenario, attacks * static_cast<double>(roster.fighters.size()), 2e6,
             "the attacks and fighters", "Split the fighters over several scenarios.");
  const std::vector<AttackOutcome> outcomes =
      outcomes_of(roster.fighters, context.profile.damage());
  for (const AttackOutcome& outcome : outcomes) roster.skills.require_damage(outcome.attack());
  AnalysisOutput output{headline_of(outcomes), results_of(roster.fighters, outcomes),
                        findings_of(roster, outcomes, scenario.at("fighters").place())};
  if (context.images) {
    output.pictures.push_back(
        {"hits-to-kill.png",
         hits_to_kill_picture(roster.fighters, outcomes, output.findings, context.name)});
  }
  return output;
}

}  // namespace

ScenarioKind kind() {
  return {
      "damage",
      {"tables", "fighters"},
      run,
      {{"Most hits to kill: *, skill *, attack *, on *", "outcomes/*/*/*/*/most_hits_to_kill"}}};
}

}  // namespace hitcheck::damage
