#include "melee/sim/input.h"

#include "core/wording.h"
#include "geometry/point_text.h"

namespace hitcheck::melee {

Setup MeleeInput::meant() const {
  const double low = window.low + margin.before;
  return {hit_box.grown(-margin.size), {low, std::max(window.high - margin.after, low)}};
}

std::string MeleeInput::describe(std::size_t target) const {
  return reach_map ? "a target at " + point_text(reach_map->centre(target))
                   : quote(targets[target].name);
}

}  // namespace hitcheck::melee
