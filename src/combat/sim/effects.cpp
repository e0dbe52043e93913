#include "combat/sim/effects.h"

#include "combat/sim/death.h"
#include "combat/sim/timers.h"
#include "combat/sim/vitals.h"

namespace hitcheck::combat {
namespace {

/// As in the Gameplay Ability System, what stacks add to a factor is summed.
double modified(const Fight& fight, const FighterState& self, std::size_t attribute, double base) {
  double factor = 1;
  for (const ActiveEffect& active : self.effects) {
    const std::vector<Modifier>& modifiers = fight.setup.rules.effects[active.effect].modifiers;
    for (std::size_t i = 0; i < modifiers.size(); ++i) {
      if (modifiers[i].attribute != attribute) continue;
      if (modifiers[i].multiplies) {
        factor *= std::max(1 + (active.amounts[i] - 1) * active.stacks, 0.0);
      } else {
        base += active.amounts[i] * active.stacks;
      }
    }
  }
  return base * factor;
}

void take_stock(const Fight& fight, FighterState& self) {
  std::ranges::fill(self.stacks, 0);
  self.stunned_until = std::max(self.stagger_ends, std::min(self.stunned_until, fight.now));
  for (const ActiveEffect& active : self.effects) {
    self.stacks[active.effect] += active.stacks;
    if (fight.setup.rules.effects[active.effect].stuns)
      self.stunned_until = std::max(self.stunned_until, active.ends);
  }
  update_attributes(fight, self);
}

template <class Predicate>
void end_effects(const Fight& fight, FighterState& self, Predicate ends) {
  for (const ActiveEffect& active : self.effects) {
    if (ends(active))
      fight.note(
          fight.fighters[active.source], 0,
          events::Affected{self.index, active.effect, self.stacks[active.effect] -= active.stacks});
  }
  if (std::erase_if(self.effects, ends) > 0) take_stock(fight, self);
}

ActiveEffect worked_out(const Fight& fight, std::size_t effect, Circumstances& circumstances) {
  constexpr double shortest_period = 0.001;
  const EffectRule& rule = fight.setup.rules.effects[effect];
  const auto value = [&](const MaybeExpression& given, double otherwise, double least = -infinity) {
    return given ? number_of(*given, circumstances, least) : otherwise;
  };
  ActiveEffect active{.effect = effect,
                      .ends = fight.now + timer_length(fight, value(rule.duration, infinity, 0)),
                      .period = value(rule.period, 0, shortest_period),
                      .damage = value(rule.damage, 0),
                      .heal = value(rule.heal, 0)};
  if (rule.period)
    active.next_tick =
        rule.ticks_at_start ? fight.now : next_period(fight, fight.now, active.period);
  active.amounts.reserve(rule.modifiers.size());
  for (const Modifier& modifier : rule.modifiers)
    active.amounts.push_back(number_of(modifier.amount, circumstances));
  return active;
}

void stack_onto(const Fight& fight, FighterState& holder, ActiveEffect fresh, double most) {
  const Stacking stacking = fight.setup.rules.effects[fresh.effect].stacking;
  const auto old = std::ranges::find(holder.effects, fresh.effect, &ActiveEffect::effect);
  if (old == holder.effects.end() || stacking == Stacking::independent) {
    if (old != holder.effects.end() && holder.stacks[fresh.effect] >= most)
      holder.effects.erase(old);
    return holder.effects.push_back(std::move(fresh));
  }
  fresh.stacks = std::min(old->stacks + 1, most);
  fresh.next_tick = old->next_tick;
  if (stacking == Stacking::extend) fresh.ends += old->ends - fight.now;
  if (stacking == Stacking::keep) fresh.ends = old->ends;
  *old = std::move(fresh);
}

void tick(Fight& fight, FighterState& self, const ActiveEffect& active) {
  FighterState& source = fight.fighters[active.source];
  const int skill = source.ability(active.slot).skill.id;
  if (active.heal != 0) heal(fight, source, self, skill, active.heal * active.stacks);
  if (active.damage == 0) return;
  const double damage = active.damage * active.stacks;
  lose_hp(fight, source, self, active.slot, damage);
  self.score.effects[active.effect].damage += damage;
  fight.note(source, skill, events::Ticked{self.index, active.effect, damage, self.hp});
  if (self.hp == 0) kill(fight, source, self);
}

}  // namespace

void apply_effects(Fight& fight, FighterState& caster, FighterState& target, Slot slot,
                   Trigger moment, Circumstances& circumstances) {
  constexpr double most_independent = 1000;
  for (const EffectApplication& application : caster.ability(slot).rule().applies) {
    FighterState& holder = application.to_self ? caster : target;
    if (application.on != moment || holder.killer ||
        (application.condition && number_of(*application.condition, circumstances) == 0))
      continue;
    const EffectRule& rule = fight.setup.rules.effects[application.effect];
    ActiveEffect fresh = worked_out(fight, application.effect, circumstances);
    fresh.source = caster.index;
    fresh.slot = slot;
    const double usual = rule.stacking == Stacking::independent ? most_independent : 1;
    stack_onto(fight, holder, std::move(fresh),
               rule.max_stacks ? std::min(std::floor(number_of(*rule.max_stacks, circumstances, 1)),
                                          most_independent)
                               : usual);
    take_stock(fight, holder);
    holder.is_interrupted = holder.is_interrupted || rule.stuns;
    ++holder.score.effects[application.effect].applied;
    fight.note(
        caster, caster.ability(slot).skill.id,
        events::Affected{holder.index, application.effect, holder.stacks[application.effect]});
  }
}

void run_effects(Fight& fight, FighterState& self) {
  for (std::size_t effect = 0; effect < self.stacks.size(); ++effect) {
    if (self.stacks[effect] > 0) self.score.effects[effect].time += fight.step;
  }
  for (ActiveEffect& active : self.effects) {
    while (active.next_tick <= std::min(fight.now, active.ends) + instant && !self.killer) {
      tick(fight, self, active);
      active.next_tick = next_period(fight, active.next_tick, active.period);
    }
  }
  end_effects(fight, self,
              [&](const ActiveEffect& active) { return active.ends <= fight.now + instant; });
}

void end_effects_on_hit(const Fight& fight, FighterState& self) {
  end_effects(fight, self, [&](const ActiveEffect& active) {
    return fight.setup.rules.effects[active.effect].ends_on_hit;
  });
}

void update_attributes(const Fight& fight, FighterState& self) {
  const Fighter& fighter = self.is.fighter;
  self.walk_speed = std::max(modified(fight, self, speed_attribute, self.own_speed), 0.0);
  self.changed.resize(fighter.attributes.size());
  for (std::size_t i = 0; i < self.changed.size(); ++i) {
    // An effect on `attack` changes both the scenario's key and the attribute of that name.
    const std::size_t named = i < attack_attribute ? i + attack_attribute : i;
    double base = fighter.attributes[i].number;
    if (self.weapon != nullptr && named == attack_attribute) base += self.weapon->attack;
    if (self.weapon != nullptr && named == defence_attribute) base += self.weapon->defence;
    self.changed[i] = modified(fight, self, named, base);
  }
  for (const std::size_t index : fighter.derived) {
    const DerivedAttribute& derived = fight.setup.rules.attributes[index];
    Circumstances circumstances{fight.setup.rules.names,
                                {FighterView{fighter.name, fighter.attributes, self.changed}}};
    self.changed[derived.attribute] =
        modified(fight, self, derived.attribute, evaluate(derived.value, circumstances).number);
  }
}

}  // namespace hitcheck::combat
