#include "combat/sim/costs.h"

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

}  // namespace

void change_stamina(const Fight& fight, FighterState& self, double change) {
  const double changed = std::clamp(self.stamina + change, 0.0, self.is.fighter.stamina);
  if (changed < self.stamina) self.stamina_returns_at = fight.now + fight.rules.stamina_delay;
  self.stamina = changed;
}

double stamina_needed(const Skill& skill) {
  int most = 0;
  for (const Cost& cost : skill.costs) {
    if (cost.kind == Cost::Kind::stamina && cost.phase == CostPhase::on_activate)
      most = std::max(most, cost.amount);
  }
  return most;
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
