// Bullet's GJK and EPA run on the cores alone, with no margin; the radii are subtracted afterwards.
#include "physics/convex_distance.h"

#include <BulletCollision/CollisionShapes/btConvexInternalShape.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

#include "geometry/distance.h"
#include "physics/bullet_vector.h"

namespace hitcheck {
namespace {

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

/// 0 if they overlap.
double pair_detector_distance(const CoreShape& first, const CoreShape& second) {
  btVoronoiSimplexSolver simplex;
  simplex.setEqualVertexThreshold(touching * touching);
  btGjkPairDetector::ClosestPointInput input;
  input.m_transformA.setIdentity();
  input.m_transformB.setIdentity();
  btPointCollector closest;
  btGjkPairDetector(&first, &second, &simplex, nullptr).getClosestPoints(input, closest, nullptr);
  return closest.m_hasResult ? closest.m_distance : 0;
}

enum class Overlap { zero, measured };

double core_distance(const Convex& a, const Convex& b, Overlap overlap) {
  const CoreShape first(a, a.transform.origin);
  const CoreShape second(b, a.transform.origin);
  const btTransform& fixed = btTransform::getIdentity();
  const btVector3 guess = to_bullet(a.transform.origin - b.transform.origin);
  btGjkEpaSolver2::sResults result{};
  if (btGjkEpaSolver2::Distance(&first, fixed, &second, fixed, guess, result)) {
    // The quicker of Bullet's two GJKs now and then stops centimetres early. A true distance is
    // also the width of the slab between the two, so that is checked.
    const btVector3& apart = result.normal;
    const double slab = apart.dot(first.localGetSupportingVertexWithoutMargin(-apart) -
                                  second.localGetSupportingVertexWithoutMargin(apart));
    if (slab >= result.distance - touching) return result.distance;
    const double checked = pair_detector_distance(first, second);
    if (checked > 0) return std::min(result.distance, checked);
  }
  if (overlap == Overlap::measured &&
      btGjkEpaSolver2::Penetration(&first, fixed, &second, fixed, guess, result, false)) {
    return result.distance;
  }
  return 0;
}

double gap(const Convex& a, const Convex& b, Overlap overlap) {
  const double radii = a.radius + b.radius;
  if (a.core != Convex::Core::segment || b.core != Convex::Core::segment) {
    return core_distance(a, b, overlap) - radii;
  }
  const Vec3 offset = b.transform.origin - a.transform.origin;
  const Vec3 half_a = a.transform.axes.z;
  const Vec3 half_b = b.transform.axes.z;
  return segment_distance(-half_a, half_a, offset - half_b, offset + half_b) - radii;
}

}  // namespace

double distance(const Convex& a, const Convex& b) {
  return gap(a, b, Overlap::zero);
}

double signed_distance(const Convex& a, const Convex& b) {
  return gap(a, b, Overlap::measured);
}

double bullet_distance(const Convex& a, const Convex& b) {
  return core_distance(a, b, Overlap::zero) - a.radius - b.radius;
}

}  // namespace hitcheck
