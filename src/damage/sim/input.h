#pragma once

#include "model/fighter.h"

namespace hitcheck::damage {

/// Where an attack is written, and what was found wrong with it there.
struct AttackNotes {
  Place place;
  std::vector<Finding>
      faults;  ///< Each is listed once, with the first fighter that has the attack.
};

struct DamageInput {
  std::vector<Fighter> fighters;
  Rules rules;
  std::optional<double> distance;
  std::uint64_t seed = 1;
  std::vector<Knob> knobs;
  std::vector<AttackNotes> attacks;  ///< By fighter, skill and attack.
  std::vector<Finding> fighter_faults;
  Place place;               ///< Of the list of fighters.
  std::string damage_field;  ///< The game's name for the highest roll, for advice.
};

}  // namespace hitcheck::damage
