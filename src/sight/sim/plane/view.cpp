#include "sight/sim/plane/view.h"

namespace hitcheck::sight {

View look(const Sightlines& sightlines, const Observer& observer) {
  const World& world = sightlines.world();
  const auto blinded_by = blinding_body(world, observer);
  View view{observer, blinded_by, blinded_by ? disc(0) : sightlines.open_region(observer)};
  if (const auto& settings = observer.fan) {
    const auto audit = [&](EdgeFinding edges) {
      return audit_fan(view.blinded_by ? Fan() : cast_fan(world, observer, *settings, edges),
                       view.truth);
    };
    view.fans = FanPair{audit(EdgeFinding::on), audit(EdgeFinding::off)};
  }
  return view;
}

}  // namespace hitcheck::sight
