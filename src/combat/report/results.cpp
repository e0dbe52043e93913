#include "combat/report/results.h"

#include "core/json.h"

namespace hitcheck::combat {
namespace {

Json spread_json(const Distribution& values) {
  const Moments& moments = values.moments();
  if (moments.count() == 0) return {};
  return Json::object({{"mean", moments.mean()},
                       {"min", values.min()},
                       {"max", values.max()},
                       {"p5", values.percentile(0.05)},
                       {"p50", values.percentile(0.5)},
                       {"p95", values.percentile(0.95)},
                       {"ci95", moments.ci95()},
                       {"count", moments.count()}});
}

Json change_json(const Moments& change) {
  if (change.count() == 0) return {};
  return Json::object(
      {{"mean", change.mean()},
       {"ci95", change.ci95()},
       {"significant", change.count() > 1 && std::abs(change.mean()) > change.ci95() + instant}});
}

bool is_reported(std::size_t metric, const FightSetup& setup, const Combatant& self) {
  return metric < ordinal(Metric::input_to_montage) || (setup.network && self.remote);
}

Json skills_json(const Combatant& self, const FighterTotals& totals, double fights) {
  const double all_damage = totals.mean(Metric::damage_dealt) * fights;
  Json skills = Json::object();
  for (Slot slot = 0; slot < self.abilities.size(); ++slot) {
    const SkillScore& sum = totals.skills[slot];
    add_member(skills, self.abilities[slot]->skill.key,
               Json::object({{"name", self.abilities[slot]->skill.name},
                             {"casts", sum.casts / fights},
                             {"hits", sum.hits / fights},
                             {"damage", sum.damage / fights},
                             {"share", all_damage == 0 ? 0 : sum.damage / all_damage},
                             {"swings", sum.swings / fights},
                             {"swings_lost", sum.swings_lost / fights}}));
  }
  return skills;
}

Json fighter_json(const FightSetup& setup, const Combatant& self, const FighterTotals& totals,
                  double fights) {
  Json json = Json::object({{"team", self.fighter.team}});
  for (std::size_t metric = 0; metric < metric_names.size(); ++metric) {
    if (is_reported(metric, setup, self))
      add_member(json, metric_names[metric], spread_json(totals.metrics[metric]));
  }
  Json refusals = Json::object();
  for (std::size_t reason = 0; reason < refusal_names.size(); ++reason) {
    double sum = 0;
    for (const SkillScore& skill : totals.skills) sum += skill.refusals[reason];
    add_member(refusals, refusal_names[reason], sum / fights);
  }
  Json items = Json::object();
  for (std::size_t i = 0; i < self.items.size(); ++i)
    add_member(items, std::to_string(self.items[i].item), totals.items[i] / fights);
  add_member(json, "refusals", std::move(refusals));
  add_member(json, "items", std::move(items));
  add_member(json, "skills", skills_json(self, totals, fights));
  const Vocabulary& names = setup.rules.names;
  for (std::size_t i = 0; i < totals.resources.size(); ++i)
    json["resources"][names.resources[i]] = totals.resources[i] / fights;
  for (std::size_t i = 0; i < totals.effects.size(); ++i) {
    const EffectScore& sum = totals.effects[i];
    json["effects"][names.effects[i]] = Json::object({{"applied", sum.applied / fights},
                                                      {"time", sum.time / fights},
                                                      {"damage", sum.damage / fights}});
  }
  return json;
}

Json totals_json(const FightSetup& setup, const Totals& totals) {
  const std::size_t decided = totals.time_to_kill.moments().count();
  Json teams = Json::object();
  for (std::size_t team = 0; team < setup.teams.size(); ++team) {
    add_member(
        teams, setup.teams[team],
        Json::object(
            {{"win_rate", rate_json(totals.win_rate(team))},
             {"loss_rate", rate_json({totals.losses(team), totals.fights})},
             {"win_share", decided == 0 ? Json() : rate_json({totals.teams[team].wins, decided})},
             {"time_to_kill", spread_json(totals.teams[team].time_to_win)},
             {"damage_per_second", spread_json(totals.teams[team].damage_per_second)}}));
  }
  Json fighters = Json::object();
  for (std::size_t i = 0; i < setup.fighters.size(); ++i)
    add_member(fighters, setup.fighters[i].fighter.name,
               fighter_json(setup, setup.fighters[i], totals.fighters[i],
                            static_cast<double>(totals.fights)));
  const auto iteration = [](std::size_t number) { return number == 0 ? Json() : Json(number); };
  return Json::object({{"iterations", totals.fights},
                       {"undecided_rate", rate_json({totals.fights - decided, totals.fights})},
                       {"draw_rate", rate_json({totals.draws, totals.fights})},
                       {"timeout_rate", rate_json({totals.timeouts(), totals.fights})},
                       {"time_to_kill", spread_json(totals.time_to_kill)},
                       {"fastest_iteration", iteration(totals.fastest)},
                       {"slowest_iteration", iteration(totals.slowest)},
                       {"teams", std::move(teams)},
                       {"fighters", std::move(fighters)}});
}

Json differences_json(const FightSetup& base, const Differences& differences) {
  Json teams = Json::object();
  for (std::size_t team = 0; team < base.teams.size(); ++team)
    add_member(teams, base.teams[team],
               Json::object({{"win_rate", change_json(differences.teams[team].win_rate)}}));
  Json fighters = Json::object();
  for (std::size_t i = 0; i < base.fighters.size(); ++i) {
    Json metrics = Json::object();
    for (std::size_t metric = 0; metric < metric_names.size(); ++metric) {
      if (is_reported(metric, base, base.fighters[i]))
        add_member(metrics, metric_names[metric],
                   change_json(differences.fighters[i].metrics[metric]));
    }
    add_member(fighters, base.fighters[i].fighter.name, std::move(metrics));
  }
  return Json::object({{"time_to_kill", change_json(differences.time_to_kill)},
                       {"teams", std::move(teams)},
                       {"fighters", std::move(fighters)}});
}

}  // namespace

Json rate_json(const Rate& rate) {
  return Json::object(
      {{"mean", rate.mean}, {"low", rate.low}, {"high", rate.high}, {"ci95", rate.ci95()}});
}

Json results_of(const CombatInput& input, const CombatResult& result) {
  Json results = totals_json(input.base(), result.totals.front());
  add_member(results, "error", result.error);
  Json variants = Json::object();
  for (std::size_t i = 1; i < input.variants.size(); ++i) {
    Json variant = totals_json(input.variants[i].setup, result.totals[i]);
    add_member(variant, "difference", differences_json(input.base(), result.differences[i - 1]));
    add_member(variants, input.variants[i].name, std::move(variant));
  }
  if (input.variants.size() > 1) add_member(results, "variants", std::move(variants));
  return results;
}

}  // namespace hitcheck::combat
