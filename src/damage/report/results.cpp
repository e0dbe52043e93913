#include "damage/report/results.h"

#include "report/formula_json.h"

namespace hitcheck::damage {
namespace {

Json lines_json(const Hit& hit) {
  Json lines = Json::object();
  for (const auto& [name, value, spread] : hit.lines) {
    Json line = Json::object({{"value", to_json(value)}});
    if (spread)
      line.update(
          Json::object({{"min", spread->min}, {"mean", spread->mean}, {"max", spread->max}}));
    add_member(lines, name, std::move(line));
  }
  return hit.lines.empty() ? Json() : lines;
}

Json distribution_json(const Hit& hit) {
  if (hit.distribution.empty()) return {};
  return json_array(hit.distribution, [](const auto& outcome) {
    return Json::object({{"damage", outcome.first}, {"probability", outcome.second}});
  });
}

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
                             {"deals_nothing", !outcome.deals()},
                             {"mean_hits_to_kill", hit.mean_to_kill},
                             {"no_damage_rate", hit.no_damage},
                             {"exact", hit.is_exact},
                             {"lines", lines_json(hit)},
                             {"distribution", distribution_json(hit)}}));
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
      if (!skill.attacks.empty()) add_member(skills, skill.key, std::move(attacks));
    }
    add_member(attackers, fighter.name, std::move(skills));
  }
  return Json::object({{"outcomes", std::move(attackers)}});
}

}  // namespace hitcheck::damage
