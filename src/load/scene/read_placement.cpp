#include "load/scene/read_placement.h"

#include "load/keys/takes.h"

namespace hitcheck {
namespace {

struct PlacementKeys : ObjectKeys {
  PlacementKeys() : ObjectKeys("placement") {}
  Key<Vec3> location{this, "location", takes::vector(), Vec3(), "Where its centre is."};
  Key<Rotator> rotation{this, "rotation", takes::rotator(), Rotator(), "How it is turned."};
  Key<Vec3> scale{this, "scale", takes::scale(), Placement().scale,
                  "Along its own axes. No factor may be 0."};
};

}  // namespace

const ObjectKeys& placement_keys() {
  return keys<PlacementKeys>();
}

Placement read_placement(const Setting& owner) {
  const auto& key = keys<PlacementKeys>();
  return {key.location.of(owner), key.rotation.of(owner), key.scale.of(owner)};
}

}  // namespace hitcheck
