#include "combat/read/default_timeline.h"

namespace hitcheck::combat {

Timeline default_timeline(const Skill& skill, const SkillClass& behaviour, GivenTiming given) {
  const bool dashes = behaviour.delivery == Delivery::melee && behaviour.shot.dash > 0;
  const double usual = dashes ? 1.5 : 1;
  const double length = given.length.value_or(std::max(usual, given.hit_time.value_or(0)));
  const double scale = length / usual;
  const double fire = std::min(given.hit_time.value_or((dashes ? 0.1 : 0.3) * scale), length);
  Timeline timeline{length, {{NotifyType::turn}, {NotifyType::fire, {fire, fire}}}};
  if (behaviour.delivery != Delivery::melee) return timeline;
  Interval all = dashes ? Interval{fire, 1.4 * scale} : Interval{0.3 * scale, 0.7 * scale};
  if (given.hit_time && !dashes) {
    const double half = std::min({all.size() / 2, fire, length - fire});
    all = {fire - half, fire + half};
  }
  const double each =
      all.size() / static_cast<double>(std::max<std::size_t>(skill.attacks.size(), 1));
  for (std::size_t attack = 0; attack < skill.attacks.size(); ++attack) {
    const double opens = all.low + each * static_cast<double>(attack);
    timeline.notifies.push_back({NotifyType::melee, {opens, opens + each}, attack});
  }
  return timeline;
}

SwingPtr default_swing(const SkillClass& behaviour, Interval window) {
  if (behaviour.shot.dash > 0)
    return std::make_shared<const KeyedSwing>(
        std::vector<SwingKey>{{0, {{}, {40, 0, 0}, {-90, 0, 0}}}});
  // An arc starts at time 0, so this one begins as far back as it must to be at -60° on time.
  const double duration = std::max(window.high, 1e-3);
  const double rate = 120 / std::max(window.size(), 1e-3);
  return arc_swing({.inner = 30,
                    .outer = 130,
                    .from_yaw = 60 - rate * duration,
                    .to_yaw = 60,
                    .duration = duration});
}

SkillClass guessed_behaviour(const Skill& skill, bool has_window) {
  constexpr double arms_length = 300;
  if (skill.attacks.empty()) return {};
  const bool melee = has_window || skill.is_melee() || skill.is_flat ||
                     skill.cast_range == infinity || std::abs(skill.cast_range) <= arms_length;
  return {.delivery = melee ? Delivery::melee : Delivery::projectile};
}

}  // namespace hitcheck::combat
