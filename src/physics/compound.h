// A concave collider as an engine builds it: Bullet convex hulls in a compound shape.
#pragma once

#include "geometry/convex.h"

class btCompoundShape;
class btConvexHullShape;

namespace hitcheck {

class Compound {
 public:
  explicit Compound(const Hulls& hulls);
  Compound(Compound&& other) noexcept;
  Compound& operator=(Compound&& other) noexcept;
  ~Compound();

  /// To the nearest hull; 0 or less if the solid touches one, and infinity if there is none.
  [[nodiscard]] double distance_to(const Convex& solid) const;

 private:
  std::vector<std::unique_ptr<btConvexHullShape>> hulls_;
  std::unique_ptr<btCompoundShape> compound_;
};

}  // namespace hitcheck
