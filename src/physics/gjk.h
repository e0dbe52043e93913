// GJK for the distance between two convex shapes without margins, and EPA for the depth of an
// overlap, both Bullet's. Only this folder includes it.
#pragma once

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>

#include "geometry/convex.h"
#include "physics/bullet_vector.h"

namespace hitcheck {

/// A solid's core as Bullet sees it, moved so that the numbers stay small.
class CoreShape final : public btConvexInternalShape {
 public:
  CoreShape(const Convex& solid, Vec3 origin) : solid_(solid) {
    solid_.transform.origin = solid.transform.origin - origin;
    m_shapeType = CUSTOM_CONVEX_SHAPE_TYPE;
    m_collisionMargin = 0;
  }

  [[nodiscard]] btVector3 localGetSupportingVertexWithoutMargin(
      const btVector3& direction) const override {
    return to_bullet(solid_.core_support(from_bullet(direction)));
  }
  void batchedUnitVectorGetSupportingVertexWithoutMargin(const btVector3* directions,
                                                         btVector3* vertices,
                                                         int count) const override {
    for (int i = 0; i < count; ++i)
      vertices[i] = localGetSupportingVertexWithoutMargin(directions[i]);
  }
  void calculateLocalInertia(btScalar /*mass*/, btVector3& inertia) const override {
    inertia.setZero();
  }
  [[nodiscard]] const char* getName() const override { return "core"; }

 private:
  Convex solid_;
};

enum class Overlap { zero, measured };

struct Nearest {
  double distance = 0;
  Vec3 on_first;
  Vec3 outward;  ///< From the first toward the second.
};

/// `guess` points roughly from the second to the first.
Nearest run_gjk(const btConvexShape& first, const btConvexShape& second, Vec3 guess,
                Overlap overlap);

}  // namespace hitcheck
