// From a roll to the damage of one hit.
#pragma once

#include <string>
#include <vector>

#include "geometry/vector.h"
#include "skills/profile.h"

namespace hitcheck {

/// What a fighter brings to the formula, on either side of a hit.
struct CombatStats {
  double attack = 0;
  double defence = 0;
  std::vector<std::string> elements;  ///< A set: a repeat counts once.
};

/// One attack of one fighter against another. In order: add the attacker's attack, apply the
/// same-element bonus, subtract defence, then apply the factor of each of the defender's elements.
class DamageFormula {
 public:
  DamageFormula(const DamageRules& rules, std::string_view element, const CombatStats& attacker,
                const CombatStats& defender);

  [[nodiscard]] double of(double roll) const;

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
  double factor_ = 1;
};

}  // namespace hitcheck
