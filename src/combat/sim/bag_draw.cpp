#include "combat/sim/bag_draw.h"

#include "combat/sim/approach.h"
#include "combat/sim/circumstances.h"

namespace hitcheck::combat {
namespace {

double weight_of(Fight& fight, const FighterState& self, const FighterState& enemy,
                 const BagEntry& entry) {
  static const Datum none{.kind = Datum::Kind::blank};
  const auto slot = self.is.slot_of(entry.skill);
  if ((slot && self.phase(*slot, fight.now) != Phase::ready) ||
      std::ranges::count(self.draw.lost, entry.skill) > 0)
    return 0;
  const std::optional<Formula>& formula = fight.setup.rules.bag_weight;
  if (!formula) return entry.weight;
  Circumstances circumstances =
      slot ? circumstances_of(fight, self, &enemy, *slot) : circumstances_of(fight, self, &enemy);
  const Vec3 bearing =
      self.stance.transform.axes.transposed() * normalized(enemy.location() - self.location());
  circumstances.set(Fact::bag_weight, entry.weight);
  circumstances.set(Fact::bag_ahead, bearing.x);
  circumstances.set(Fact::bag_right, bearing.y);
  circumstances.facts[ordinal(Fact::bag_type)] = {0, &entry.type};
  circumstances.facts[ordinal(Fact::bag_previous)] = {
      0, self.draw.previous == nullptr ? &none : &self.draw.previous->type};
  circumstances.lines = fight.lines;
  return result_of(*formula, circumstances);
}

const BagEntry* draw_from_bag(Fight& fight, FighterState& self, const FighterState& enemy) {
  std::vector<double> weights;
  weights.reserve(self.is.bag.size());
  double total = 0;
  for (const BagEntry& entry : self.is.bag)
    total += weights.emplace_back(weight_of(fight, self, enemy, entry));
  if (total <= 0) return nullptr;
  double left = self.choices.uniform(0, total);
  for (std::size_t i = 0; i < weights.size(); ++i) {
    left -= weights[i];
    if (left < 0) return &self.is.bag[i];
  }
  return nullptr;
}

void cast_drawn(Fight& fight, FighterState& self, const FighterState& enemy, int skill) {
  const auto slot = self.is.slot_of(skill);
  if (slot && !in_position(fight, self, *slot, enemy)) return close_in(fight, self, enemy);
  attack_with(fight, self, skill, enemy);
  if (slot && self.casting && fight.accidents.bag_stalls && self.ability(*slot).cooldown == 0)
    self.draw.lost.push_back(skill);
  self.draw.drawn = nullptr;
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

void play_from_bag(Fight& fight, FighterState& self, const FighterState& enemy) {
  BagDraw& draw = self.draw;
  if (fight.accidents.bag_stalls && self.score[Metric::cancelled] > 0) draw.stalled = true;
  if (self.casting || draw.stalled) return;
  if (!draw.next_step) draw.next_step = fight.now + fight.setup.rules.bag_draw_delay;
  if (fight.now + instant < *draw.next_step) {
    if (draw.drawn != nullptr) back_away(fight, self, enemy, draw.drawn->skill);
    return;
  }
  if (draw.drawn != nullptr) return cast_drawn(fight, self, enemy, draw.drawn->skill);
  draw.drawn = draw_from_bag(fight, self, enemy);
  draw.stalled = draw.drawn == nullptr && fight.accidents.bag_stalls;
  if (draw.drawn == nullptr) return;
  draw.previous = draw.drawn;
  draw.next_step = fight.now + fight.rules.bag_cast_delay;
}

}  // namespace hitcheck::combat
