#include "combat/sim/approach.h"

#include "combat/sim/movement.h"
#include "combat/sim/replication.h"
#include "combat/sim/timers.h"

namespace hitcheck::combat {
namespace {

bool is_on_self(const Ability& ability) {
  return ability.is_friendly() && ability.rule().target != Target::ally;
}

}  // namespace

const FighterState* nearest_enemy(const Fight& fight, const FighterState& self) {
  const FighterState* nearest = nullptr;
  double least = infinity;
  for (const FighterState* other : fight.order) {
    const Vec3 apart = other->location() - self.location();
    if (!other->alive || !are_enemies(self, *other) || dot(apart, apart) >= least) continue;
    least = dot(apart, apart);
    nearest = other;
  }
  return nearest;
}

const FighterState* enemy_of(const Fight& fight, FighterState& self) {
  if (self.enemy && fight.fighters[*self.enemy].alive) return &fight.fighters[*self.enemy];
  const FighterState* nearest = fight.result.time_to_kill ? nullptr : nearest_enemy(fight, self);
  if (nearest != nullptr) self.enemy = nearest->index;
  return nearest;
}

const FighterState& target_of(const Fight& fight, const FighterState& self, Slot slot,
                              const FighterState& enemy) {
  if (self.ability(slot).rule().target != Target::ally) return enemy;
  const FighterState* weakest = &self;
  for (const FighterState* other : fight.order) {
    if (other->alive && !are_enemies(self, *other) &&
        other->hp / other->is.fighter.hp < weakest->hp / weakest->is.fighter.hp)
      weakest = other;
  }
  return *weakest;
}

bool in_position(const Fight& fight, const FighterState& self, Slot slot,
                 const FighterState& enemy) {
  const Ability& ability = self.ability(slot);
  const double gap = gap_between(self, enemy);
  if (is_on_self(ability) || gap <= 1e-6) return true;
  const Vec3 apart = enemy.location() - self.location();
  if (!self.is.aims_at_self && length(apart) > std::abs(ability.skill.cast_range)) return false;
  if (ability.harms() && gap + self.is.hurtbox.radius > ability.reach) return false;
  return !fight.setup.level || !fight.setup.level->wall_between(self.location(), enemy.location());
}

void close_in(const Fight& fight, FighterState& self, const FighterState& enemy) {
  if (!may_move(self.action)) return;
  Vec2 next = enemy.location().xy();
  if (self.is.ground) {
    const Vec3 feet = enemy.location() + Vec3{0, 0, enemy.is.hurtbox.bounds.low.z};
    next = self.is.ground->next_point(self.footing, feet,
                                      self.is.hurtbox.radius + enemy.is.hurtbox.radius, self.way);
  }
  turn_toward(fight, self, at_height(next, 0));
  // The other's step of this tick is taken off, so that two who meet do not overlap.
  const double room = next == enemy.location().xy()
                          ? std::max(gap_between(self, enemy) - length(enemy.wanted_step), 0.0)
                          : length(next - self.location().xy());
  self.wanted_step =
      self.stance.transform.axes.x.xy() * std::min(self.walk_speed * fight.step, room);
}

void attack_with(Fight& fight, FighterState& self, int skill, const FighterState& enemy) {
  const auto slot = self.is.slot_of(skill);
  const bool on_self = self.is.aims_at_self || (slot && is_on_self(self.ability(*slot)));
  // A cast that would start as the fight ends belongs to the time after it.
  if (slot && start_time(fight, self, *slot) + instant >= fight.setup.duration) return;
  turn_toward(fight, self, enemy.location());
  const bool sent = submit(fight, self,
                           {.skill = skill,
                            .target = on_self ? self.index : enemy.index,
                            .aim = enemy.index,
                            .is_input = self.is.fighter.is_player,
                            .was_waiting = !self.client});
  if (!sent || self.client) self.next_press = fight.real + fight.rules.press_interval;
}

}  // namespace hitcheck::combat
