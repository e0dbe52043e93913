#include "collider/sim/input.h"

#include <algorithm>

namespace hitcheck::collider {

RingSector ColliderInput::arc_at(double time) const {
  const auto next = std::ranges::upper_bound(keys, time, {}, &ArcKey::time);
  const auto& [since, from] = *std::prev(next);
  if (next == keys.end()) return from;
  const double share = (time - since) / (next->time - since);
  const RingSector& to = next->arc;
  return {mix(from.inner, to.inner, share), mix(from.outer, to.outer, share),
          mix(from.height, to.height, share), mix(from.angle, to.angle, share), from.segments};
}

}  // namespace hitcheck::collider
