#include "combat/sim/shots.h"

#include "combat/sim/apply_damage.h"
#include "combat/sim/circumstances.h"
#include "combat/sim/effects.h"
#include "combat/sim/projectiles.h"
#include "combat/sim/timers.h"
#include "combat/sim/traces.h"
#include "combat/sim/vitals.h"
#include "geometry/trig.h"

namespace hitcheck::combat {
namespace {

/// Even over the cone's solid angle, and then flattened to its pitch.
Vec3 scattered(Random& random, Vec3 direction, const Shot& shot, double widening) {
  const double along = random.uniform(sincos_degrees(std::min(shot.cone * widening, 180.0)).x, 1);
  Vec2 aside = sincos_degrees(random.uniform(0, 360)) * std::sqrt(1 - along * along);
  if (shot.cone > 0) aside.y *= shot.cone_pitch / shot.cone;
  const Vec3 right =
      direction.xy() == Vec2() ? Vec3{0, 1, 0} : normalized(cross({0, 0, 1}, direction));
  return normalized(direction * along + right * aside.x + cross(direction, right) * aside.y);
}

Trace line_of_fire(const Fight& fight, FighterState& self, const Cast& cast, double radius) {
  const Shot& shot = self.ability(cast.slot).behaviour.shot;
  const double pace = self.walk_speed > 0 ? self.speed / self.walk_speed : 0;
  const Vec3 direction = scattered(self.spread, aim_of(fight, self, cast).direction, shot,
                                   1 + shot.moving_spread * pace);
  return {self.location(), self.location() + direction * shot.range, radius};
}

double falloff_at(const Shot& shot, double distance) {
  if (distance <= shot.falloff_from) return 1;
  return mix(1.0, shot.falloff_to,
             (distance - shot.falloff_from) / (shot.range - shot.falloff_from));
}

void shoot(Fight& fight, FighterState& self, const Cast& cast, double radius) {
  const Shot& shot = self.ability(cast.slot).behaviour.shot;
  const std::vector<HitResult> met =
      trace_multi(fight, self, line_of_fire(fight, self, cast, radius)).bodies;
  if (met.empty()) return;
  apply_damage(
      fight, self, fight.fighters[met.front().body],
      {cast, 0, met.front().weak_point, falloff_at(shot, met.front().fraction * shot.range)});
}

void pulse(Fight& fight, FighterState& self, const Cast& cast) {
  const double radius = self.ability(cast.slot).behaviour.shot.radius;
  const Convex sphere = Convex::swept_sphere(self.location(), self.location(), radius);
  // A copy, since a death makes its own query.
  for (const std::size_t body : std::vector(fight.around(self.location().xy(), radius))) {
    if (fight.fighters[body].is_touched_by({sphere}))
      apply_damage(fight, self, fight.fighters[body], {cast});
  }
}

void strike_directly(Fight& fight, FighterState& self, const Cast& cast) {
  const FighterState* target = opponent_of(fight, self, cast.request);
  if (target == nullptr || !self.alive) return;
  // A cast that named nobody has had no test of its range.
  if (cast.request.aim == self.index && length(target->location() - self.location()) >
                                            std::abs(self.ability(cast.slot).skill.cast_range))
    return;
  note_wall(fight, self, *target, cast.slot);
  apply_damage(fight, self, fight.fighters[target->index], {cast});
}

void emit(Fight& fight, FighterState& self, const Cast& cast) {
  const Ability& ability = self.ability(cast.slot);
  const Shot& shot = ability.behaviour.shot;
  const HitBox& hit_box = ability.skill.attacks.front().hit_box;
  if (ability.behaviour.delivery == Delivery::direct) return strike_directly(fight, self, cast);
  if (ability.behaviour.delivery == Delivery::pulses) return pulse(fight, self, cast);
  if (ability.behaviour.delivery == Delivery::rays) return shoot(fight, self, cast, 0);
  if (ability.behaviour.delivery == Delivery::pellets) {
    for (int pellet = 0; pellet < shot.count; ++pellet)
      shoot(fight, self, cast,
            hit_box.detection == Detection::sphere ? std::max(hit_box.radius, 0.0) : 0);
    return;
  }
  const Trace trace =
      line_of_fire(fight, self, cast, hit_box.radius > 0 ? hit_box.radius : shot.radius);
  for (const HitResult& hit : trace_multi(fight, self, trace).bodies)
    apply_damage(fight, self, fight.fighters[hit.body], {cast, 0, hit.weak_point});
}

void dash(const Fight& fight, FighterState& self, const SkillClass& behaviour) {
  const std::size_t aim = self.cast.request.aim;
  if (behaviour.shot.dash == 0 || aim == self.index) return;
  const Vec2 offset = (self.cast.aimed_at - self.location()).xy();
  self.slide.emplace(fight.now, length(offset) / behaviour.shot.dash, Travel{at_height(offset, 0)})
      .until_touching = aim;
  if (!fight.accidents.speed_after_dash) return;
  self.own_speed = behaviour.speed_after_dash.value_or(self.own_speed);
  update_attributes(fight, self);
}

/// The profile's healing, and the effects that need no hit.
void take_effect(Fight& fight, FighterState& self) {
  const Ability& ability = self.ability(self.cast.slot);
  const SkillRule& rule = ability.rule();
  if (!rule.heal && std::ranges::count(rule.applies, Trigger::fire, &EffectApplication::on) == 0)
    return;
  const FighterState* other = rule.target == Target::enemy
                                  ? opponent_of(fight, self, self.cast.request)
                                  : &fight.fighters[self.cast.request.aim];
  if (other == nullptr) return;
  FighterState& target =
      rule.target == Target::self || (rule.target == Target::ally && are_enemies(self, *other))
          ? self
          : fight.fighters[other->index];
  Circumstances circumstances = circumstances_of(fight, self, &target, self.cast.slot);
  circumstances.dice = &self.rolls;
  if (rule.heal)
    heal(fight, self, rule.target == Target::ally ? target : self, ability.skill.id,
         number_of(*rule.heal, circumstances));
  apply_effects(fight, self, target, self.cast.slot, Trigger::fire, circumstances);
}

}  // namespace

void deliver(Fight& fight, FighterState& self) {
  const Ability& ability = self.ability(self.cast.slot);
  const Delivery delivery = ability.behaviour.delivery;
  take_effect(fight, self);
  if (delivery == Delivery::melee) return dash(fight, self, ability.behaviour);
  if (delivery == Delivery::none || ability.skill.attacks.empty()) return;
  if (delivery == Delivery::heal) {
    if (!ability.rule().heal)
      heal(fight, self, self, ability.skill.id, ability.skill.attacks.front().damage_max);
    return;
  }
  if (delivery == Delivery::projectile) return launch(fight, self);
  if (delivery != Delivery::pulses && delivery != Delivery::direct)
    return self.emissions.push_back({self.cast, fight.now});
  for (const double delay : ability.behaviour.shot.times)
    self.emissions.push_back({self.cast, fight.now + delay});
}

void advance_shots(Fight& fight, FighterState& self) {
  if (!self.projectiles.empty()) fly_projectiles(fight, self);
  if (self.emissions.empty()) return;
  for (Emission& emission : self.emissions) {
    const SkillClass& behaviour = self.ability(emission.cast.slot).behaviour;
    const bool repeats = behaviour.delivery == Delivery::rays;
    const bool held = self.casting && self.cast.serial == emission.cast.serial;
    if (repeats && !held && !fight.accidents.endless_rays) emission.time = infinity;
    while (emission.time <= fight.now + instant) {
      emit(fight, self, emission.cast);
      emission.time = next_period(fight, emission.time, behaviour.shot.interval);
      if (!repeats) emission.time = infinity;
    }
  }
  std::erase_if(self.emissions, [](const Emission& emission) { return emission.time == infinity; });
}

}  // namespace hitcheck::combat
