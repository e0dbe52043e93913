#include "combat/report/advice.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "report/through_wall.h"

namespace hitcheck::combat {
namespace {

constexpr Rule swings_lost{"swings-lost", Severity::warning};
constexpr Rule never_cast{"always-refused", Severity::warning};
constexpr Rule never_hits{"never-hits", Severity::warning};
constexpr Rule never_acts{"never-casts", Severity::warning};
constexpr Rule starved{"stamina-starved", Severity::warning};
constexpr Rule stale_view{"stale-view", Severity::warning};
constexpr Rule crashes_game{"caster-crashes-game", Severity::warning};
constexpr Rule undecided{"undecided-fights", Severity::warning};
constexpr Rule tick_order{"decided-by-tick-order", Severity::warning};
constexpr Rule error_not_reached{"target-error-not-reached", Severity::warning};

/// What keeps the cast from starting, and what mends that, in the order of `Refusal`.
constexpr auto refusal_advice = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"it is dead by then", "Cast earlier."},
    {"its action state does not allow it", "Press later, or add a state notify that lets it act."},
    {"it does not have the skill", R"(Add it to the fighter's "skills", or check the ID.)"},
    {"another cast is under way", "Cast later, or end the other montage sooner."},
    {"the target is dead by then", "Choose another target."},
    {"the skill is cooling down", "Cast later."},
    {"it lacks the stamina", "Lower the cost, or raise the fighter's stamina."},
    {"it lacks the items",
     R"(Give the fighter "items", and for bullets a weapon with a "bullet".)"},
    {"the target is out of range",
     "Stand closer, or raise the cast range. A range of 0 may allow only a cast at oneself."},
    {"it lacks the HP or a resource that the skill costs",
     "Lower the cost, or give the fighter more of it."},
});
static_assert(refusal_advice.size() == refusal_names.size());

void check_refusals(const Combatant& self, const std::string& skill, const SkillScore& sum,
                    std::vector<Finding>& findings) {
  const auto* const commonest =
      std::max_element(sum.refusals.data(), sum.refusals.data() + sum.refusals.size());
  if (sum.casts > 0 || *commonest == 0) return;
  const auto [why, hint] =
      refusal_advice[static_cast<std::size_t>(commonest - sum.refusals.data())];
  findings.push_back(make_finding(
      never_cast, self.fighter.place,
      fmt::format("{} asks for {} and is always refused: {}", quote(self.fighter.name), skill, why),
      std::string(hint)));
}

void check_skill(const FightSetup& setup, const Combatant& self, const Ability& ability,
                 const SkillScore& sum, std::vector<Finding>& findings) {
  const std::string whose =
      fmt::format("{} by {}", quote(ability.skill.name), quote(self.fighter.name));
  const Place& place = ability.place;
  check_refusals(self, quote(ability.skill.name), sum, findings);
  if (sum.casts > 0 && !includes(ability.behaviour.casters, self.fighter.is_player)) {
    findings.push_back(make_finding(
        crashes_game, place,
        fmt::format("{} is played here, but its class crashes the game for a {}", whose,
                    self.fighter.is_player ? "player" : "monster"),
        R"(Give the skill to another fighter, or correct the class's "casters" in the profile.)"));
  }
  if (const auto hit = sum.through_wall)
    findings.push_back(through_wall_finding(place, whose,
                                            quote(setup.fighters[hit->victim].fighter.name),
                                            setup.level->names[hit->wall]));
  if (sum.swings_lost > 0.01 * sum.swings) {
    const bool interpolates = std::ranges::all_of(ability.windows, [](const HitWindow& window) {
      return window.hit_box.interpolate || window.method.type != TraceMethod::Type::blend;
    });
    findings.push_back(make_finding(
        swings_lost, place,
        fmt::format("at {} fps, {} of the swings of {} pass through an enemy and do not hit",
                    shortest(setup.fps), percent(sum.swings_lost / sum.swings), whose),
        fmt::format("{} hitcheck steps finds what is enough.",
                    interpolates ? "Raise the step count or widen the window."
                                 : fmt::format("Switch on {}.", setup.interpolation_field))));
  } else if (sum.casts > 0 && sum.hits == 0 && ability.harms() && setup.teams.size() > 1) {
    findings.push_back(make_finding(
        never_hits, place, whose + " never hits",
        "See fight.png for where the fighters stand and face, and check their heights."));
  }
}

void check_fighter(const FightSetup& setup, const Combatant& self, const FighterTotals& totals,
                   double fight_time, std::vector<Finding>& findings) {
  for (Slot slot = 0; slot < self.abilities.size(); ++slot)
    check_skill(setup, self, *self.abilities[slot], totals.skills[slot], findings);
  check_refusals(self, "a skill", totals.skills.back(), findings);
  const std::string name = quote(self.fighter.name);
  if (const double share = totals.mean(Metric::starved_time) / fight_time; share > 0.25) {
    findings.push_back(make_finding(starved, self.fighter.place,
                                    fmt::format("{} spends {} of the fight waiting for stamina",
                                                name, percent(std::min(share, 1.0))),
                                    "Lower the costs, or raise its stamina or its recovery rate. "
                                    "Each cost also restarts the delay before recovery."));
  }
  const double requests = totals.mean(Metric::casts) + totals.mean(Metric::refused);
  if (requests == 0 && self.tactic != Tactic::script && !self.abilities.empty() &&
      setup.teams.size() > 1 && totals.mean(Metric::deaths) < 1) {
    findings.push_back(make_finding(
        never_acts, self.fighter.place, name + " never gets to cast anything",
        std::string("Check that it can pay each skill's costs, and that its conditions can hold. "
                    "See fight.png for whether it gets in range.") +
            (setup.level
                 ? R"( It finds its way round walls only with "paths", and only if it starts on the floor.)"
                 : "")));
  }
  if (totals.mean(Metric::refused_stale) > 0.05 * requests) {
    findings.push_back(make_finding(
        stale_view, self.fighter.place,
        fmt::format(
            "{} of the requests of {} look fine on its client and are refused by the server",
            percent(totals.mean(Metric::refused_stale) / requests), name),
        "Lock the input on the client until the server answers, or buffer it on the server."));
  }
}

std::vector<Finding> findings_in(const FightSetup& setup, const Totals& totals,
                                 const Place& place) {
  std::vector<Finding> findings = setup.findings;
  std::ranges::move(setup.rules.names.raised_doubts(), std::back_inserter(findings));
  const Moments& kills = totals.time_to_kill.moments();
  const double open = 1 - static_cast<double>(kills.count()) / static_cast<double>(totals.fights);
  for (std::size_t i = 0; i < setup.fighters.size(); ++i)
    check_fighter(setup, setup.fighters[i], totals.fighters[i],
                  std::max(mix(kills.mean(), setup.duration, open), instant), findings);
  const bool evades = std::ranges::any_of(
      totals.fighters, [](const FighterTotals& one) { return one.mean(Metric::evaded) > 0; });
  for (Finding& finding : findings) {
    if (evades && finding.rule == never_hits.id)
      finding.hint =
          "Its enemy may evade every blow. If not, see fight.png for where the fighters stand and "
          "face.";
  }
  if (const double late = Rate(totals.timeouts(), totals.fights).mean; late > 0.05 && late < 1) {
    findings.push_back(
        make_finding(undecided, place,
                     fmt::format("{} of the fights time out after {} s, so the win rates are too "
                                 "low and the time to kill leaves out the slow fights",
                                 percent(late), shortest(setup.duration)),
                     R"(Give a longer "duration".)"));
  }
  return findings;
}

}  // namespace

std::vector<Finding> findings_of(const CombatInput& input, const CombatResult& result) {
  std::vector<Finding> findings;
  std::set<std::tuple<std::string, std::string, int, int, std::string>> said;
  for (std::size_t i = 0; i < input.variants.size(); ++i) {
    // A crowd of fighters from one row, or a variant, would otherwise say the same many times.
    for (Finding& finding : findings_in(input.variants[i].setup, result.totals[i], input.place)) {
      if (!said.emplace(finding.rule, finding.file, finding.line, finding.column, finding.hint)
               .second)
        continue;
      if (i > 0)
        finding.message =
            fmt::format("in variant {}, {}", quote(input.variants[i].name), finding.message);
      findings.push_back(std::move(finding));
    }
  }
  if (result.decided_by_order.mean > 0.1) {
    findings.push_back(make_finding(
        tick_order, input.place,
        fmt::format(
            "in about {} of the fights both sides strike the last blow in one tick, and {} wins",
            percent(result.decided_by_order.mean),
            input.base().rules.fight.ties == Ties::players_first
                ? "a player, or else one drawn by lot,"
                : "one drawn by lot"),
        R"(In the game the order of ticking decides these. To count them as draws, give the profile "fight": {"ties": "together"}.)"));
  }
  if (input.target_error && result.error > *input.target_error) {
    findings.push_back(
        make_finding(error_not_reached, input.place,
                     fmt::format("after {} the error is still {}", counted(input.most, "iteration"),
                                 rounded(result.error, 4)),
                     R"(Raise "iterations". Half the error takes four times as many.)"));
  }
  return findings;
}

std::vector<Finding> duel_findings(const CombatInput& input, const CombatResult& result) {
  std::vector<Finding> findings = findings_of(input, result);
  const Totals& totals = result.totals.front();
  // The weaker side often dies before its first blow lands.
  std::erase_if(findings, [&](const Finding& finding) {
    return finding.rule == never_hits.id && totals.timeouts() == 0;
  });
  if (totals.timeouts() == totals.fights)
    findings.push_back(
        make_finding(undecided, input.place,
                     fmt::format("every fight times out after {} s, so neither side wins any",
                                 shortest(input.base().duration)),
                     R"(Give a longer "duration".)"));
  return findings;
}

}  // namespace hitcheck::combat
