#include "sight/view.h"

#include "sight/visible_region.h"

namespace hitcheck::sight {

View look(const World& world, const Observer& observer) {
  View view{observer, blinding_body(world, observer)};
  view.truth = view.blinded_by ? disc(0) : visible_region(world, observer);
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
