#include "physics/gjk.h"

#include <BulletCollision/NarrowPhaseCollision/btGjkEpa2.h>
#include <BulletCollision/NarrowPhaseCollision/btGjkPairDetector.h>
#include <BulletCollision/NarrowPhaseCollision/btPointCollector.h>
#include <BulletCollision/NarrowPhaseCollision/btVoronoiSimplexSolver.h>

#include "physics/convex_distance.h"

namespace hitcheck {
namespace {

// Bullet does not look whether it got its memory, so that it must come from what throws.
[[maybe_unused]] const bool bullet_throws_for_memory = []() noexcept {
  btAlignedAllocSetCustom([](std::size_t size) { return ::operator new(size); },
                          [](void* memory) { ::operator delete(memory); });
  return true;
}();

/// With a distance of 0 if they overlap.
Nearest run_pair_detector(const btConvexShape& first, const btConvexShape& second) {
  btVoronoiSimplexSolver simplex;
  simplex.setEqualVertexThreshold(touching * touching);
  btGjkPairDetector::ClosestPointInput input;
  input.m_transformA.setIdentity();
  input.m_transformB.setIdentity();
  btPointCollector closest;
  btGjkPairDetector(&first, &second, &simplex, nullptr).getClosestPoints(input, closest, nullptr);
  if (!closest.m_hasResult) return {};
  return {closest.m_distance,
          from_bullet(closest.m_pointInWorld + closest.m_normalOnBInWorld * closest.m_distance),
          -from_bullet(closest.m_normalOnBInWorld)};
}

}  // namespace

Nearest run_gjk(const btConvexShape& first, const btConvexShape& second, Vec3 guess,
                Overlap overlap) {
  const btTransform& fixed = btTransform::getIdentity();
  btGjkEpaSolver2::sResults result{};
  const auto found = [&] {
    return Nearest{result.distance, from_bullet(result.witnesses[0]), -from_bullet(result.normal)};
  };
  if (btGjkEpaSolver2::Distance(&first, fixed, &second, fixed, to_bullet(guess), result)) {
    // The quicker of Bullet's two GJKs now and then stops centimetres early. A true distance is
    // also the width of the slab between the two, so that is checked.
    const btVector3& apart = result.normal;
    const double slab = apart.dot(first.localGetSupportingVertexWithoutMargin(-apart) -
                                  second.localGetSupportingVertexWithoutMargin(apart));
    if (slab >= result.distance - touching) return found();
    const Nearest checked = run_pair_detector(first, second);
    if (checked.distance > 0) return checked.distance < result.distance ? checked : found();
  }
  if (overlap == Overlap::measured &&
      btGjkEpaSolver2::Penetration(&first, fixed, &second, fixed, to_bullet(guess), result, false))
    return found();
  return {};
}

}  // namespace hitcheck
