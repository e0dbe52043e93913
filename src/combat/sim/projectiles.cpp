#include "combat/sim/projectiles.h"

#include "combat/sim/apply_damage.h"
#include "combat/sim/traces.h"

namespace hitcheck::combat {
namespace {

/// The velocity that reaches `offset` under gravity, in a direction between up and straight at it.
Vec3 lob(Vec3 offset, double arc, double gravity) {
  const Vec3 direction = normalized(mix(Vec3{0, 0, 1}, normalized(offset), arc));
  const double level = length(direction.xy());
  const double across = length(offset.xy());
  const double drop = level * (across * direction.z - offset.z * level);
  return drop > 0 ? direction * (across * std::sqrt(gravity / (2 * drop))) : Vec3();
}

/// Whether it flies on.
bool fly(Fight& fight, FighterState& self, Projectile& ball) {
  const Shot& shot = self.ability(ball.cast.slot).behaviour.shot;
  const double age = fight.now - ball.born;
  const double step = std::max(std::min(fight.step, age) - std::max(age - shot.lifetime, 0.0), 0.0);
  const FighterState& aim = fight.fighters[ball.cast.request.aim];
  if (shot.homing && aim.index != self.index && aim.alive)
    ball.velocity = normalized(aim.location() - ball.place) * shot.speed;
  const Vec3 fall{0, 0, shot.arc ? -fight.rules.gravity * step : 0};
  Trace trace{ball.place, ball.place + (ball.velocity + fall / 2) * step, shot.radius};
  ball.velocity = ball.velocity + fall;
  const double beyond = length(trace.to - ball.start) - shot.range;
  if (beyond > 0) trace.to = trace.to - normalized(trace.to - trace.from) * beyond;
  ball.place = trace.to;

  const TraceHits met = trace_multi(fight, self, trace);
  if (!met.bodies.empty()) {
    apply_damage(fight, self, fight.fighters[met.bodies.front().body],
                 {ball.cast, 0, met.bodies.front().weak_point});
    return false;
  }
  // Without a level, the ground is at the lower of the two fighters' feet.
  const double ground = std::min(self.location().z + self.is.hurtbox.bounds.low.z,
                                 aim.location().z + aim.is.hurtbox.bounds.low.z);
  const bool landed = shot.arc && !fight.setup.level && ball.place.z < ground;
  return !met.wall && !landed && beyond < 0 && age < shot.lifetime;
}

}  // namespace

void launch(const Fight& fight, FighterState& self) {
  const Shot& shot = self.ability(self.cast.slot).behaviour.shot;
  const Aiming aim = aim_of(fight, self, self.cast);
  const Vec3 start = self.location() + Vec3{0, 0, shot.height};
  for (int i = 0; i < shot.count; ++i) {
    const double yaw =
        mix(shot.yaw.low, shot.yaw.high, shot.count > 1 ? i / (shot.count - 1.0) : 0.5);
    const Vec3 direction = axes_of(Rotator{0, yaw, 0}) * aim.direction;
    const Vec3 velocity =
        shot.arc ? lob(direction * aim.distance, self.spread.uniform(shot.arc->low, shot.arc->high),
                       fight.rules.gravity)
                 : direction * shot.speed;
    self.projectiles.push_back({self.cast, start, start, velocity, fight.now});
  }
}

void fly_projectiles(Fight& fight, FighterState& self) {
  std::size_t kept = 0;
  for (Projectile& ball : self.projectiles) {
    if (fly(fight, self, ball)) self.projectiles[kept++] = ball;
  }
  self.projectiles.resize(kept);
}

}  // namespace hitcheck::combat
