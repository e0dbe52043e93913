// One body that stands at many places on the floor, as on a reach map. Its pieces are measured
// against a volume for all the places at once, and those that are too far away are passed over.
#pragma once

#include <vector>

#include "geometry/shifted_gaps.h"
#include "hit/candidates.h"

namespace hitcheck {

class ShiftedSolid {
 public:
  /// The body's X and Y count from each place. It must outlive this.
  explicit ShiftedSolid(const Body& body);

  [[nodiscard]] const Aabb& bounds() const { return bounds_; }

  /// How far the volume is from entering those pieces by `depth`, at each place. A gap above 1 cm
  /// may be an underestimate that is still above that, and one below 0 need not be the deepest
  /// piece's. Returns the pieces that may be within `enough` at some place. It is fastest if
  /// neighbouring places come together.
  PieceSet gaps(const Convex& volume, const Shifts& places, PieceSet pieces, double depth,
                double enough, std::span<double> gaps) const;

 private:
  struct Piece {
    Convex solid;
    Aabb bounds;
    Convex sleeve;
    bool closed_form = false;
  };

  static void lower_gaps(const Convex& volume, const Piece& piece, const Shifts& places,
                         double depth, std::span<double> gaps);

  PieceSet lower_to_nearest(const Convex& volume, const Shifts& places, PieceSet pieces,
                            double depth, double enough, std::span<double> gaps) const;

  std::vector<Piece> pieces_;
  Aabb bounds_;
};

}  // namespace hitcheck
