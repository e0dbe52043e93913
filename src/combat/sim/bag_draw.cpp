#include "combat/sim/bag_draw.h"

#include "combat/sim/approach.h"

namespace hitcheck::combat {
namespace {

std::optional<BagEntry> draw_from_bag(const Fight& fight, FighterState& self,
                                      const FighterState& enemy) {
  const Vec3 apart = enemy.location() - self.location();
  const Situation situation{self.draw.previous, length(apart),
                            (self.stance.transform.axes.transposed() * normalized(apart)).xy()};
  const auto weight = [&](const BagEntry& entry) {
    const auto slot = self.is.slot_of(entry.skill);
    const bool out = (slot && self.phase(*slot, fight.now) != Phase::ready) ||
                     std::ranges::count(self.draw.lost, entry.skill) > 0;
    return out ? 0 : weight_in(situation, entry);
  };
  double total = 0;
  for (const BagEntry& entry : self.is.bag) total += weight(entry);
  if (total <= 0) return std::nullopt;
  double left = self.choices.uniform(0, total);
  for (const BagEntry& entry : self.is.bag) {
    left -= weight(entry);
    if (left < 0) return entry;
  }
  return std::nullopt;
}

void cast_drawn(Fight& fight, FighterState& self, const FighterState& enemy, int skill) {
  const auto slot = self.is.slot_of(skill);
  if (slot && !in_position(fight, self, *slot, enemy)) return close_in(fight, self, enemy);
  attack_with(fight, self, skill, enemy);
  if (slot && self.casting && fight.accidents.bag_stalls && self.ability(*slot).cooldown == 0)
    self.draw.lost.push_back(skill);
  self.draw.drawn.reset();
  self.draw.next_step.reset();
}

/// Only with a skill that works from there.
void back_away(const Fight& fight, FighterState& self, const FighterState& enemy, int skill) {
  const auto slot = self.is.slot_of(skill);
  const double wanted = fight.rules.bag_keep_away;
  if (!slot ||
      std::min(self.ability(*slot).reach, std::abs(self.ability(*slot).skill.cast_range)) < wanted)
    return;
  const Vec2 away = (self.location() - enemy.location()).xy();
  self.wanted_step =
      normalized(away) * std::clamp(wanted - length(away), 0.0, self.walk_speed * fight.step);
}

}  // namespace

double weight_in(const Situation& situation, const BagEntry& entry) {
  const auto scaled = [&](BagType type, double factor) {
    return entry.weight * (entry.type == type ? factor : 1);
  };
  const auto raised = [&](BagType type) { return entry.type == type ? 3 : entry.weight; };
  if (situation.previous == BagType::back) return scaled(BagType::long_range, 1000);
  if (situation.previous == BagType::long_range) return scaled(BagType::long_range, 0.25);
  if (situation.distance > 1000) return scaled(BagType::long_range, 400);
  if (situation.distance <= 400) return scaled(BagType::weaving, 1.5);
  if (situation.bearing.x < -0.2) return raised(BagType::back);
  if (situation.bearing.x <= 0 || situation.previous == BagType::left ||
      situation.previous == BagType::right)
    return entry.weight;
  return raised(situation.bearing.y >= 0.15 ? BagType::right : BagType::left);
}

void play_from_bag(Fight& fight, FighterState& self, const FighterState& enemy) {
  BagDraw& draw = self.draw;
  if (fight.accidents.bag_stalls && self.score[Metric::cancelled] > 0) draw.stalled = true;
  if (self.casting || draw.stalled) return;
  if (!draw.next_step) draw.next_step = fight.now + fight.setup.rules.bag_draw_delay;
  if (fight.now + instant < *draw.next_step) {
    if (draw.drawn) back_away(fight, self, enemy, draw.drawn->skill);
    return;
  }
  if (draw.drawn) return cast_drawn(fight, self, enemy, draw.drawn->skill);
  draw.drawn = draw_from_bag(fight, self, enemy);
  draw.stalled = !draw.drawn && fight.accidents.bag_stalls;
  if (!draw.drawn) return;
  draw.previous = draw.drawn->type;
  draw.next_step = fight.now + fight.rules.bag_cast_delay;
}

}  // namespace hitcheck::combat
