#include "combat/sim/movement.h"

#include <utility>

#include "geometry/trig.h"

namespace hitcheck::combat {
namespace {

void set_yaw(FighterState& self, double yaw) {
  if (yaw != self.stance.yaw) self.stance = {{axes_of(Rotator{0, yaw, 0}), self.location()}, yaw};
}

/// Goes as far as it can, and says what stopped it.
WallSweep::Stop travel(FighterState& self, Vec2 step) {
  if (const Ground* ground = self.is.ground.get()) {
    const Vec2 wanted = self.footing.point + step;
    self.footing = ground->moved(self.footing, step);
    const double climbed = ground->height_at(self.footing) - ground->height_at(self.is.footing);
    self.stance.transform.origin = at_height(self.footing.point, self.is.location.z + climbed);
    return {self.footing.point == wanted ? 1.0 : 0.0};
  }
  const WallSweep::Stop stop =
      self.is.walls ? self.is.walls->sweep(self.location().xy(), step, self.is.hurtbox.radius)
                    : WallSweep::Stop();
  self.stance.transform.origin = self.location() + at_height(step * stop.fraction, 0);
  return stop;
}

void walk(FighterState& self, Vec2 step) {
  const auto [fraction, normal] = travel(self, step);
  if (fraction < 1 && !self.is.ground)
    travel(self, (step - normal * dot(step, normal)) * (1 - fraction));
}

/// Whether it goes on.
bool advance_slide(const Fight& fight, FighterState& self, ForcedMove& slide) {
  const double elapsed = fight.now - slide.began;
  const bool ends = elapsed + instant >= slide.motion.duration();
  const double time = ends ? slide.motion.duration() : elapsed;
  Vec2 step = slide.motion.offset_between(std::exchange(slide.played, time), time).xy();
  bool touches = false;
  if (slide.until_touching) {
    const double room = std::max(gap_between(self, fight.fighters[*slide.until_touching]), 0.0);
    touches = room < length(step);
    if (touches) step = normalized(step) * room;
  }
  return travel(self, step).fraction == 1 && !ends && !touches;
}

}  // namespace

void turn_toward(const Fight& fight, FighterState& self, Vec3 point, double duration) {
  const Vec2 toward = (point - self.location()).xy();
  if (toward == Vec2()) return;
  self.turn.reset();
  if (duration == 0) return set_yaw(self, atan2_degrees(toward));
  const Travel turn{.yaw = normalize_axis(atan2_degrees(toward) - self.stance.yaw)};
  self.turn.emplace(fight.now, duration, turn).motion.start.yaw = self.stance.yaw;
}

double gap_between(const FighterState& a, const FighterState& b) {
  return length((a.location() - b.location()).xy()) - a.is.hurtbox.radius - b.is.hurtbox.radius;
}

void move_fighter(Fight& fight, FighterState& self) {
  if (self.turn) {
    const double elapsed = fight.now - self.turn->began;
    set_yaw(self, self.turn->motion.at(elapsed).yaw);
    if (elapsed >= self.turn->motion.duration()) self.turn.reset();
  }
  const Vec2 step = std::exchange(self.wanted_step, {});
  self.speed = 0;
  if (!self.slide && step == Vec2()) return;
  const Vec3 before = self.location();
  if (!self.slide) {
    walk(self, step);
  } else if (!advance_slide(fight, self, *self.slide)) {
    self.slide.reset();
  }
  if (fight.step > 0) self.speed = length(self.location() - before) / fight.step;
  fight.neighbours.move(self.index, self.location().xy());
}

}  // namespace hitcheck::combat
