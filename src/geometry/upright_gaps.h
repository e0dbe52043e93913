// The gaps from one solid to many upright capsules that differ only in X and Y, in closed form.
#pragma once

#include "geometry/convex.h"

namespace hitcheck {

struct UprightCapsules {
  Interval axis;  ///< In Z.
  double radius = 0;
  std::span<const double> x;
  std::span<const double> y;
};

/// Both give the same bits, since neither reorders nor fuses an operation.
enum class Instructions { plain, widest };

/// `solid` is a swept sphere, or a cube core with perpendicular axes. Where the cores meet, the
/// gap is minus the sum of the radii.
void upright_gaps(const Convex& solid, const UprightCapsules& capsules, std::span<double> gaps,
                  Instructions instructions = Instructions::widest);

}  // namespace hitcheck
