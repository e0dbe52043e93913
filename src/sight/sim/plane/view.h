// Everything that the sight analysis finds for one observer.
#pragma once

#include "sight/sim/plane/fan_audit.h"
#include "sight/sim/plane/visible_region.h"

namespace hitcheck::sight {

struct FanPair {
  FanAudit with_edges;
  FanAudit without_edges;
};

struct View {
  Observer observer;
  std::optional<std::size_t> blinded_by;
  StarRegion truth;
  std::optional<FanPair> fans;
};

View look(const Sightlines& sightlines, const Observer& observer);

}  // namespace hitcheck::sight
