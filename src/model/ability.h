// A skill made ready to cast: its row, its behaviour and its timeline in seconds since the cast.
#pragma once

#include "core/findings.h"
#include "model/notify.h"
#include "model/skill.h"
#include "model/swing.h"
#include "model/trace_method.h"

namespace hitcheck {

/// Seconds within which two times are the same, which absorbs the rounding of summed frames.
inline constexpr double instant = 1e-9;

struct HitWindow {
  std::size_t attack = 0;
  HitBox hit_box;
  SwingPtr swing;  ///< In the fighter's space.
  Interval time;
  double radius = 0;  ///< No part of the volume is ever further from the fighter's axis.
  TraceMethod method;
};

struct Cue {
  double time = 0;
  NotifyEffect effect;
  bool closes = false;     ///< The end of a window or combo, not its start.
  std::size_t window = 0;  ///< For `melee`.
};

struct Ability {
  Skill skill;
  Place place;
  SkillClass behaviour;
  double length = 0;
  bool loops = false;
  bool completes = true;  ///< When the montage runs out.
  std::vector<Cue> cues;  ///< In order of time.
  std::vector<HitWindow> windows;
  double cooldown = 0;             ///< As long as it really lasts.
  std::optional<double> hit_time;  ///< As the profile gives it.
  std::optional<Interval> invulnerable;
  std::optional<Interval> blocks;
  double reach = 0;  ///< How far ahead of the fighter's axis it can be relied on to hit.

  [[nodiscard]] const SkillRule& rule() const { return *skill.rule; }
  /// Whether it is cast on the caster or an ally.
  [[nodiscard]] bool is_friendly() const { return heals() || rule().target != Target::enemy; }
  [[nodiscard]] bool heals() const { return behaviour.delivery == Delivery::heal; }
  [[nodiscard]] bool harms() const {
    if (behaviour.delivery == Delivery::melee) return !windows.empty();
    return behaviour.delivery != Delivery::none && !heals() && !skill.attacks.empty();
  }
};

using AbilityPtr = std::shared_ptr<const Ability>;

}  // namespace hitcheck
