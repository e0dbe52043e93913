#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "lint/game/game_checks.h"

namespace hitcheck::linting {
namespace {

constexpr Rule unpayable_cost{"unpayable-cost", Severity::error};
constexpr Rule half_paid_cost{"half-paid-cost", Severity::warning};
constexpr Rule cost_locks_caster{"cost-locks-caster", Severity::error};
constexpr Rule cost_without_phase{"cost-without-phase", Severity::warning};

/// Who could cast a skill. One that nobody owns is taken to come with a player's weapon.
struct Payers {
  bool known = false;
  double most_stamina = 0;
  bool has_inventory = false;

  void add(const Character& character) {
    known = true;
    most_stamina = std::max(most_stamina, character.stamina);
    has_inventory = has_inventory || character.is_player;
  }
};

void check_item_cost(Game& game, const SkillRow& skill, const Cost& cost, const Payers& payers) {
  const auto refuse = [&](Field field, std::string_view why, std::string hint) {
    game.set.report(unpayable_cost, field,
                    fmt::format("this cost can never be paid, because {}", why), std::move(hint));
  };
  if (cost.amount <= 0)
    refuse(game.find(skill.source_of(cost), Column::item_count), "it asks for no items",
           "Ask for 1 or more, or remove the cost.");
  if (cost.kind == Cost::Kind::item && cost.item <= 0)
    refuse(game.find(skill.source_of(cost), Column::item_id), "it names no item",
           "Give an item's ID.");
  if (payers.known && !payers.has_inventory)
    refuse(skill.source_of(cost), "only monsters own the skill, and they carry no items",
           "Remove the cost.");
}

void check_phase(Game& game, const SkillRow& skill, const Named<CostPhase>& phase,
                 const Payers& payers) {
  double stamina = 0;
  for (const Cost& cost : skill.costs) {
    if (cost.phase != phase.value) continue;
    const bool is_stamina = cost.kind == Cost::Kind::stamina;
    // Before activation every entry is tested, but each against the whole of the stamina.
    if (stamina > 0 && cost.amount > 0 && (is_stamina || phase.value != CostPhase::on_activate)) {
      game.set.report(half_paid_cost, skill.source_of(cost),
                      fmt::format("if this cost fails at {}, the {} stamina paid before it is lost",
                                  phase.name, shortest(stamina)),
                      is_stamina ? "Add the stamina costs up into one entry."
                                 : "Pay both at OnActivate, where they are tested first.");
    }
    if (!is_stamina) continue;
    const double most = payers.most_stamina;
    if (payers.known && stamina <= most && stamina + cost.amount > most) {
      game.set.report(
          unpayable_cost, game.find(skill.source_of(cost), Column::cost),
          fmt::format(
              "the skill takes {} stamina at {}, and nobody who can cast it has more than {}",
              shortest(stamina + cost.amount), phase.name, shortest(most)),
          fmt::format("Lower the cost, or raise {}.", game.name(Column::stamina)));
    }
    stamina += cost.amount;
  }
}

void check_cost(Game& game, const SkillRow& skill, const Cost& cost, const Payers& payers) {
  if (cost.kind != Cost::Kind::stamina) check_item_cost(game, skill, cost, payers);
  if (cost.phase != CostPhase::on_fire || cost.amount <= 0) return;
  const Field phase = game.find(skill.source_of(cost), Column::phase);
  if (skill.behaviour != nullptr && skill.behaviour->fires_on_activate) {
    game.set.report(cost_locks_caster, phase,
                    fmt::format("the class {} fires as it activates, so if this OnFire cost ever "
                                "fails, the caster can never cast again",
                                quote(skill.class_name)),
                    "Pay it at OnActivate.");
  } else if (!phase && game.profile.path_of(Column::phase).size() == 1 &&
             skill.source_of(cost).value() != skill.source.value()) {
    game.set.report(
        cost_without_phase, skill.source_of(cost),
        "this cost has no phase, so it is paid at OnFire, and only if a notify fires the skill",
        fmt::format("Give its {}.", game.name(Column::phase)));
  }
}

}  // namespace

void check_costs(Game& game) {
  Payers players;
  for (const Character& character : game.characters.rows) {
    if (character.is_player) players.add(character);
  }
  for (const SkillRow& skill : game.skills.rows) {
    if (!skill.faults.empty()) continue;
    Payers payers = game.owners(skill.id).empty() ? players : Payers();
    for (const Character* owner : game.owners(skill.id)) payers.add(*owner);
    for (const Cost& cost : skill.costs) check_cost(game, skill, cost, payers);
    for (const auto& phase : cost_phases) check_phase(game, skill, phase, payers);
  }
}

}  // namespace hitcheck::linting
