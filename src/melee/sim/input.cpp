#include "melee/sim/input.h"

#include "core/wording.h"
#include "report/analysis.h"

namespace hitcheck::melee {

std::string MeleeInput::describe(std::size_t target) const {
  return reach_map ? "a target at " + point_text(reach_map->centre(target))
                   : quote(targets[target].actor.name);
}

}  // namespace hitcheck::melee
