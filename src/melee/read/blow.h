// The moving hit box that a scenario studies, whichever of its keys gave it.
#pragma once

#include "core/setting.h"
#include "melee/sim/input.h"
#include "model/montage.h"

namespace hitcheck::melee {

/// Its times are those that the scenario writes, of which `play_rate` pass in each second.
struct Blow {
  Strike strike;
  Place place;
  Subject subject = Subject::table;
  std::optional<double> floor;  ///< The height of the attacker's feet, where that is known.
  Vec2 stance;
  double play_rate = 1;
  std::optional<Interval> span;  ///< By default, all of the swing's own time.
  std::optional<TraceMethod> method;
  std::optional<Setting> margin;
  std::vector<Actor> usual_targets;  ///< For a scenario that has none, in place of a reach map.
  FieldNames fields;
  std::vector<std::pair<std::string, std::string>> origin;
  std::vector<Finding> findings;
};

}  // namespace hitcheck::melee
