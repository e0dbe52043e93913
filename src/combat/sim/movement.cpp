#include "combat/sim/movement.h"

#include "geometry/trig.h"

namespace hitcheck::combat {
namespace {

void set_yaw(FighterState& self, double yaw) {
  if (yaw != self.stance.yaw) self.stance = {{axes_of(Rotator{0, yaw, 0}), self.location()}, yaw};
}

/// Goes as far as it can, and says what stopped it.
WallSweep::Stop travel(FighterState& self, Vec2 step) {
  const WallSweep::Stop stop =
      self.is.walls ? self.is.walls->sweep(self.location().xy(), step, self.is.hurtbox.radius)
                    : WallSweep::Stop();
  self.stance.transform.origin = self.location() + at_height(step * stop.fraction, 0);
  return stop;
}

void walk(FighterState& self, Vec2 step) {
  const auto [fraction, normal] = travel(self, step);
  if (fraction < 1) travel(self, (step - normal * dot(step, normal)) * (1 - fraction));
}

/// Whether it goes on.
bool advance_slide(const Fight& fight, FighterState& self, Slide& slide) {
  const double elapsed = fight.now - slide.start;
  const double time = elapsed + instant >= slide.duration ? 1 : elapsed / slide.duration;
  const double progress = slide.eases ? 1 - (1 - time) * (1 - time) : time;
  Vec2 step = slide.offset * (progress - slide.done);
  slide.done = progress;
  bool touches = false;
  if (slide.until_touching) {
    const double room = std::max(gap_between(self, fight.fighters[*slide.until_touching]), 0.0);
    touches = room < length(step);
    if (touches) step = normalized(step) * room;
  }
  return travel(self, step).fraction == 1 && time < 1 && !touches;
}

}  // namespace

void turn_toward(const Fight& fight, FighterState& self, Vec3 point, double duration) {
  const Vec2 toward = (point - self.location()).xy();
  if (toward == Vec2()) return;
  self.turn.reset();
  if (duration == 0) return set_yaw(self, atan2_degrees(toward));
  self.turn = {self.stance.yaw, normalize_axis(atan2_degrees(toward) - self.stance.yaw), fight.now,
               duration};
}

double gap_between(const FighterState& a, const FighterState& b) {
  return length((a.location() - b.location()).xy()) - a.is.hurtbox.radius - b.is.hurtbox.radius;
}

void move_fighter(Fight& fight, FighterState& self) {
  if (self.turn) {
    const double share = std::min((fight.now - self.turn->start) / self.turn->duration, 1.0);
    set_yaw(self, self.turn->from + self.turn->by * share);
    if (share == 1) self.turn.reset();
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
