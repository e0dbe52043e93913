// What one hit of each attack does to each enemy.
#pragma once

#include <span>

#include "damage/sim/input.h"

namespace hitcheck::damage {

struct Hit {
  const Fighter* defender = nullptr;
  double min = 0;
  double mean = 0;
  double max = 0;
  double weak_point_max = 0;
  std::optional<double> fewest_to_kill;  ///< Whole numbers; none if the damage is not above 0.
  std::optional<double> most_to_kill;
  bool always_floored = false;  ///< Defence cuts even the best roll down to the least damage.
};

struct AttackOutcome {
  const Fighter* attacker = nullptr;
  const Skill* skill = nullptr;
  std::size_t index = 0;
  std::vector<Hit> hits;  ///< One for each fighter of another team.

  [[nodiscard]] const Attack& attack() const { return skill->attacks[index]; }
  [[nodiscard]] bool deals() const { return skill->deals(index); }
  /// The row's name, with the attack's index if it has several.
  [[nodiscard]] std::string name() const;
};

/// By fighter, skill and attack. The outcomes point into `fighters`.
std::vector<AttackOutcome> outcomes_of(std::span<const Fighter> fighters, const DamageRules& rules);

}  // namespace hitcheck::damage
