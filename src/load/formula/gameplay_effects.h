// The attributes that gameplay effects give a fighter, as the Gameplay Ability System adds them up.
#pragma once

#include "load/formula/table_data.h"

namespace hitcheck {

struct GameplayEffects {
  std::vector<Field> effects;  ///< In the order in which they are applied.
  double level = 1;
  /// The fighter's other attributes, on which a modifier may be based.
  std::function<Datum(const std::string&)> backing;

  /// Nothing unless one of them changes the attribute. It is missing, with the reason, if the game
  /// works it out in code.
  [[nodiscard]] std::optional<Datum> attribute(const std::string& name, double base,
                                               TableData& data) const;
};

}  // namespace hitcheck
