#include "combat/sim/costs.h"

#include "combat/sim/circumstances.h"
#include "combat/sim/vitals.h"

namespace hitcheck::combat {
namespace {

/// The index of the stack that can pay this cost.
std::optional<std::size_t> stack_for(const Fight& fight, const FighterState& self,
                                     const Cost& cost) {
  int item = cost.item;
  if (cost.kind == Cost::Kind::weapon_bullet)
    item = self.weapon == nullptr ? 0 : self.weapon->bullet;
  const auto& known = fight.setup.known_items;
  if (item <= 0 || cost.amount <= 0 || (known && !known->contains(item))) return std::nullopt;
  const auto stack = std::ranges::find(self.items, item, &Stack::item);
  if (stack == self.items.end() || stack->count < cost.amount) return std::nullopt;
  return stack - self.items.begin();
}

using Pool = ResourceCost::Pool;

double amount_of(const Fight& fight, const FighterState& self, Slot slot,
                 const ResourceCost& cost) {
  Circumstances circumstances = circumstances_of(fight, self, nullptr, slot);
  return number_of(cost.amount, circumstances);
}

}  // namespace

double stamina_needed(const Fight& fight, const FighterState& self, Slot slot) {
  double most = 0;
  for (const Cost& cost : self.ability(slot).skill.costs) {
    if (cost.kind == Cost::Kind::stamina && cost.phase == CostPhase::on_activate)
      most = std::max<double>(most, cost.amount);
  }
  for (const ResourceCost& cost : self.ability(slot).rule().costs) {
    if (cost.pool == Pool::stamina) most = std::max(most, amount_of(fight, self, slot, cost));
  }
  return most;
}

bool has_resources(const Fight& fight, const FighterState& self, Slot slot) {
  return std::ranges::all_of(self.ability(slot).rule().costs, [&](const ResourceCost& cost) {
    if (cost.pool == Pool::stamina) return true;
    return amount_of(fight, self, slot, cost) <=
           (cost.pool == Pool::hp ? self.hp - instant : self.resources[cost.resource] + instant);
  });
}

void pay_resources(const Fight& fight, FighterState& self, Slot slot) {
  const Ability& ability = self.ability(slot);
  std::vector<double> amounts;  // One cost may depend on what another takes.
  amounts.reserve(ability.rule().costs.size());
  for (const ResourceCost& cost : ability.rule().costs)
    amounts.push_back(amount_of(fight, self, slot, cost));
  for (std::size_t i = 0; i < amounts.size(); ++i) {
    const ResourceCost& cost = ability.rule().costs[i];
    if (cost.pool == Pool::hp) {
      self.hp = std::min(self.hp - amounts[i], self.is.fighter.hp);
    } else if (cost.pool == Pool::stamina) {
      change_stamina(fight, self, -amounts[i]);
      fight.note(self, ability.skill.id, events::Paid{0, amounts[i], self.stamina});
    } else {
      change_resource(fight, self, cost.resource, -amounts[i]);
      fight.note(self, ability.skill.id,
                 events::Spent{cost.resource, amounts[i], self.resources[cost.resource]});
    }
  }
}

bool has_items(const Fight& fight, const FighterState& self, const Skill& skill, CostPhase phase) {
  return std::ranges::all_of(skill.costs, [&](const Cost& cost) {
    return cost.kind == Cost::Kind::stamina || cost.phase != phase || stack_for(fight, self, cost);
  });
}

std::optional<Refusal> pay(const Fight& fight, FighterState& self, const Skill& skill,
                           CostPhase phase) {
  std::vector<std::pair<std::size_t, events::Paid>> taken;
  for (const Cost& cost : skill.costs) {
    if (cost.phase != phase) continue;
    const double amount = cost.amount;
    if (cost.kind == Cost::Kind::stamina) {
      if (self.stamina + instant < amount) return Refusal::out_of_stamina;
      change_stamina(fight, self, -amount);
      fight.note(self, skill.id, events::Paid{0, amount, self.stamina});
    } else if (const auto index = stack_for(fight, self, cost)) {
      Stack& stack = self.items[*index];
      stack.count -= cost.amount;
      taken.emplace_back(*index, events::Paid{stack.item, amount, 1.0 * stack.count});
    } else {
      for (const auto& [stack, paid] : taken)
        self.items[stack].count += static_cast<int>(paid.amount);
      return Refusal::out_of_items;
    }
  }
  for (const auto& [stack, paid] : taken) fight.note(self, skill.id, paid);
  return std::nullopt;
}

}  // namespace hitcheck::combat
