#include "combat/sim/tactics.h"

#include "combat/sim/approach.h"
#include "combat/sim/bag_draw.h"
#include "combat/sim/casting.h"
#include "combat/sim/circumstances.h"
#include "combat/sim/costs.h"
#include "combat/sim/replication.h"

namespace hitcheck::combat {
namespace {

/// What the attack button asks for: an open combo, else the weapon's skill, else the first owned.
int attack_skill(const Fight& fight, const FighterState& self) {
  if (self.combo != 0) return self.combo;
  if (self.weapon != nullptr && !self.weapon->skills.empty())
    return self.ability(self.weapon->skills.front()).skill.id;
  for (const int skill : fight.setup.rules.player_skills) {
    if (self.is.slot_of(skill)) return skill;
  }
  return self.is.owned > 0 ? self.ability(0).skill.id : 0;
}

void obey(Fight& fight, FighterState& self, const Order& order) {
  if (order.kind == Order::Kind::grant)
    return replace_grant(fight, self, order.index, order.skills);
  if (order.kind == Order::Kind::swap)
    return select_weapon(fight, self, self.is.weapons[order.index]);
  const bool button = order.kind == Order::Kind::attack;
  submit(fight, self,
         {button ? attack_skill(fight, self) : order.skill, button ? self.index : order.target,
          order.target, button});
}

double measured(const Fight& fight, const FighterState& self, const FighterState& enemy,
                Quantity quantity) {
  switch (quantity) {
    case Quantity::time:
      return fight.now;
    case Quantity::hp:
      return self.hp;
    case Quantity::hp_fraction:
      return self.hp / self.is.fighter.hp;
    case Quantity::stamina:
      return seeming_stamina(self);
    case Quantity::distance:
      return length(enemy.location() - self.location());
    case Quantity::target_hp:
      return enemy.hp;
    default:
      return enemy.hp / enemy.is.fighter.hp;
  }
}

bool holds(const Fight& fight, const FighterState& self, const FighterState& target, Slot slot,
           const MaybeExpression& condition) {
  if (!condition) return true;
  Circumstances circumstances = circumstances_of(fight, self, &target, slot);
  return number_of(*condition, circumstances) != 0;
}

/// Nobody heals the unhurt, and a rotation does not renew a buff that is still on.
bool is_of_use(const FighterState& self, const FighterState& target, const Ability& ability) {
  if (!ability.is_friendly()) return true;
  const SkillRule& rule = ability.rule();
  const FighterState& receiver = rule.target == Target::ally ? target : self;
  if (ability.heals()) return receiver.hp < receiver.is.fighter.hp;
  return self.is.tactic != Tactic::rotation || rule.condition || rule.applies.empty() ||
         std::ranges::any_of(rule.applies, [&](const EffectApplication& one) {
           return (one.to_self ? self : receiver).stacks[one.effect] == 0;
         });
}

/// Whether nothing but stamina and position could stand in its way.
bool is_open(const Fight& fight, const FighterState& self, const FighterState& enemy,
             const Option& option) {
  const Ability& ability = self.ability(option.slot);
  return is_of_use(self, enemy, ability) &&
         holds(fight, self, enemy, option.slot, option.condition) &&
         holds(fight, self, enemy, option.slot, ability.rule().condition) &&
         has_resources(fight, self, option.slot) &&
         std::ranges::all_of(
             option.tests,
             [&](const Option::Test& test) {
               return test.allowed.holds(measured(fight, self, enemy, test.quantity));
             }) &&
         std::ranges::all_of(cost_phases, [&](const auto& phase) {
           return has_items(fight, self, ability.skill, phase.value);
         });
}

/// A priority list takes the first option that it can use from here, and otherwise closes in. A
/// rotation closes in for its next usable one.
void choose(Fight& fight, FighterState& self, const FighterState& enemy) {
  const std::vector<Option>& options = self.is.options;
  const bool rotates = self.is.tactic == Tactic::rotation;
  const FighterState* too_far = nullptr;
  double lacking = infinity;
  for (std::size_t i = 0; i < options.size() && !(rotates && too_far != nullptr); ++i) {
    const std::size_t index = (self.next_option + i) % options.size();
    const Slot slot = options[index].slot;
    if (!self.allowed(slot) || !seems_ready(fight, self, slot)) continue;
    const FighterState& target = target_of(fight, self, slot, enemy);
    if (!is_open(fight, self, target, options[index])) continue;
    const double needed = stamina_needed(fight, self, slot);
    if (seeming_stamina(self) + instant < needed) {
      lacking = std::min(lacking, needed);
    } else if (!in_position(fight, self, slot, target)) {
      if (too_far == nullptr) too_far = &target;
    } else {
      if (fight.real + instant < self.next_press) return;
      if (rotates) self.next_option = index + 1;
      return attack_with(fight, self, self.ability(slot).skill.id, target);
    }
  }
  self.wants_stamina = too_far != nullptr || lacking == infinity ? 0 : lacking;
  if (too_far != nullptr) close_in(fight, self, *too_far);
}

}  // namespace

void act(Fight& fight, FighterState& self) {
  const std::vector<Order>& script = self.is.script;
  while (self.next_order < script.size() && script[self.next_order].time <= fight.now + instant)
    obey(fight, self, script[self.next_order++]);
  if (self.is.tactic == Tactic::script || !self.alive || self.is_stunned(fight.now)) return;
  const bool busy = seems_busy(fight, self) || fight.now + instant < self.free_at;
  if (busy && self.is.tactic != Tactic::bag) return;
  const FighterState* enemy = enemy_of(fight, self);
  if (enemy == nullptr) {
    self.wants_stamina = 0;
  } else if (self.is.tactic == Tactic::bag) {
    play_from_bag(fight, self, *enemy);
  } else if (self.combo != 0 && fight.real + instant >= self.next_press) {
    attack_with(fight, self, self.combo, *enemy);
  } else {
    choose(fight, self, *enemy);
  }
}

}  // namespace hitcheck::combat
