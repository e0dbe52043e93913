// From a roll to the damage of one hit.
#pragma once

#include <string>
#include <vector>

#include "geometry/vector.h"
#include "model/rules.h"

namespace hitcheck {

/// What a fighter brings to the formula, on either side of a hit.
struct CombatStats {
  double attack = 0;
  double defence = 0;
  std::vector<std::string> elements;  ///< A set: a repeat counts once.
};

/// The damage after each step.
struct DamageSteps {
  double roll = 0;
  double with_attack = 0;
  double with_same_element = 0;
  double after_defence = 0;
  double with_weak_point = 0;
  double with_elements = 0;
};

/// One attack of one fighter against another.
class DamageFormula {
 public:
  DamageFormula(const DamageRules& rules, std::string_view element, const CombatStats& attacker,
                const CombatStats& defender);

  [[nodiscard]] DamageSteps steps(double roll, bool weak_point) const;
  [[nodiscard]] double of(double roll, bool weak_point = false) const {
    return steps(roll, weak_point).with_elements;
  }

  /// The exact expectation for a roll that is uniform over `rolls`.
  [[nodiscard]] double mean(Interval rolls) const;

  /// Whether defence cuts this roll down to the least damage that the rules allow.
  [[nodiscard]] bool is_floored(double roll) const {
    return defence_ > 0 && after_defence(roll) < floor_;
  }

 private:
  [[nodiscard]] double after_defence(double roll) const {
    return (roll + attack_) * bonus_ - defence_;
  }

  double attack_;
  double bonus_ = 1;
  double defence_;
  double floor_;
  double weak_point_;
  double factor_ = 1;
};

}  // namespace hitcheck
