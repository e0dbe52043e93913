// What one hit of each attack does to each enemy.
#pragma once

#include <span>

#include "damage/sim/input.h"
#include "model/formula/enumerate.h"

namespace hitcheck::damage {

struct Hit {
  const Fighter* defender = nullptr;
  double min = 0;
  double mean = 0;
  double max = 0;
  double weak_point_max = 0;
  std::optional<double> fewest_to_kill;  ///< Whole numbers; none if the damage is not above 0.
  std::optional<double> most_to_kill;
  bool is_absorbed = false;  ///< Even with the best roll.
  bool is_exact = true;
  double no_damage = 0;  ///< The probability of that.

  // Only a scenario of moderate size has these.
  std::optional<double> mean_to_kill;  ///< Only where the damage is whole numbers.
  std::vector<std::pair<double, double>> distribution;
  struct Line {
    std::string_view name;
    Operand value;  ///< In one hit, rolled with the scenario's seed.
    std::optional<LineSpread> spread;
  };
  std::vector<Line> lines;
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

/// By fighter, skill and attack. The outcomes point into `input`.
std::vector<AttackOutcome> outcomes_of(const DamageInput& input, int jobs);

}  // namespace hitcheck::damage
