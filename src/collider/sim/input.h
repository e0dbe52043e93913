// An arc collider that may change over time, and the bodies that probe it.
#pragma once

#include "geometry/ring_sector.h"
#include "model/actor.h"

namespace hitcheck::collider {

struct ArcKey {
  double time = 0;
  RingSector arc;
};

struct ColliderInput {
  std::vector<ArcKey> keys;  ///< At least one.
  std::vector<Actor> probes;
  std::vector<double> times;
  double tolerance = 1;
  std::string mesh_name;
  std::optional<double> export_time;  ///< By default, when the gap is widest.
  Place place;

  /// Sizes run evenly between keys, and the segments hold until the next.
  [[nodiscard]] RingSector arc_at(double time) const;
};

}  // namespace hitcheck::collider
