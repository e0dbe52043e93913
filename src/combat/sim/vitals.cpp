#include "combat/sim/vitals.h"

#include "combat/sim/timers.h"

namespace hitcheck::combat {
namespace {

/// For the part of the last step that lies after `from`.
double regained(const Fight& fight, double value, double most, double rate, double from) {
  if ((value >= most && rate >= 0) || fight.now <= from) return value;
  return std::clamp(value + rate * std::min(fight.step, fight.now - from), 0.0, most);
}

}  // namespace

void lose_hp(const Fight& fight, FighterState& attacker, FighterState& victim, Slot slot,
             double damage) {
  victim.hp = std::clamp(victim.hp - damage, 0.0, victim.is.fighter.hp);
  victim.score[Metric::damage_taken] += damage;
  if (are_enemies(attacker, victim)) {
    attacker.score[Metric::damage_dealt] += damage;
    attacker.score.skills[slot].damage += damage;
  }
  if (damage <= 0) return;
  if (victim.hp < 1e-12 * victim.is.fighter.hp) victim.hp = 0;  // Rounding only.
  victim.hp_returns_at = fight.now + fight.rules.player_hp_delay;
}

void heal(const Fight& fight, FighterState& healer, FighterState& target, int skill,
          double amount) {
  if (target.killer) return;
  const double healed = std::clamp(amount, 0.0, target.is.fighter.hp - target.hp);
  target.hp = std::min(target.hp + healed, target.is.fighter.hp);
  healer.score[Metric::healed] += healed;
  fight.note(healer, skill, events::Healed{healed, target.index});
}

void change_stamina(const Fight& fight, FighterState& self, double change) {
  const double changed = std::clamp(self.stamina + change, 0.0, self.is.fighter.stamina);
  if (changed < self.stamina) self.stamina_returns_at = fight.now + fight.rules.stamina_delay;
  self.stamina = changed;
}

void change_resource(const Fight& fight, FighterState& self, std::size_t resource, double change) {
  const Resource& limits = self.is.fighter.resources[resource];
  ResourceTimer& timer = self.resource_timers[resource];
  if (timer.is_broken) return;
  const double changed = std::clamp(self.resources[resource] + change, 0.0, limits.max);
  if (changed < self.resources[resource]) timer.returns_at = fight.now + limits.delay;
  self.resources[resource] = changed < instant ? 0 : changed;
}

void stagger(const Fight& fight, FighterState& self, double duration) {
  self.stagger_ends = std::max(self.stagger_ends, fight.now + timer_length(fight, duration));
  self.stunned_until = std::max(self.stunned_until, self.stagger_ends);
  self.is_interrupted = true;
  ++self.score[Metric::staggers];
  fight.note(self, 0, events::Staggered{duration});
}

void regenerate(const Fight& fight, FighterState& self) {
  const Fighter& fighter = self.is.fighter;
  self.stamina = regained(fight, self.stamina, fighter.stamina, fighter.stamina_regen,
                          self.stamina_returns_at);
  if (fighter.hp_regen > 0)
    self.hp = regained(fight, self.hp, fighter.hp, fighter.hp_regen, self.hp_returns_at);
  for (std::size_t i = 0; i < self.resources.size(); ++i) {
    const Resource& resource = fighter.resources[i];
    ResourceTimer& timer = self.resource_timers[i];
    if (!timer.is_broken) {
      self.resources[i] =
          regained(fight, self.resources[i], resource.max, resource.regen, timer.returns_at);
    } else if (timer.returns_at <= fight.now + instant) {
      timer.is_broken = false;
      self.resources[i] = resource.max;
    }
  }
}

}  // namespace hitcheck::combat
