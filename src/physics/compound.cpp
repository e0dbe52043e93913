#include "physics/compound.h"

#include <BulletCollision/BroadphaseCollision/btDbvt.h>
#include <BulletCollision/CollisionShapes/btCompoundShape.h>
#include <BulletCollision/CollisionShapes/btConvexHullShape.h>

#include "physics/gjk.h"

namespace hitcheck {

Compound::Compound(const Hulls& hulls) : compound_(std::make_unique<btCompoundShape>()) {
  for (const MeshPtr& piece : hulls.pieces) {
    btConvexHullShape& hull = *hulls_.emplace_back(std::make_unique<btConvexHullShape>());
    hull.setMargin(0);  // Bullet's default would make each piece a little larger.
    for (const Vec3 corner : piece->vertices) hull.addPoint(to_bullet(corner), false);
    hull.recalcLocalAabb();
    compound_->addChildShape(btTransform::getIdentity(), &hull);
  }
}

Compound::Compound(Compound&& other) noexcept = default;
Compound& Compound::operator=(Compound&& other) noexcept = default;
Compound::~Compound() = default;

double Compound::distance_to(const Convex& solid) const {
  const Aabb bounds = solid.bounds();
  const CoreShape core(solid, {});
  double least = infinity;
  std::vector<const btDbvtNode*> pending;
  if (!hulls_.empty()) pending.push_back(compound_->getDynamicAabbTree()->m_root);
  while (!pending.empty() && least > 0) {
    const btDbvtNode& node = *pending.back();
    pending.pop_back();
    if (bounds.distance_to({from_bullet(node.volume.Mins()), from_bullet(node.volume.Maxs())}) >=
        least)
      continue;
    if (node.isinternal()) {
      pending.insert(pending.end(), {node.childs[0], node.childs[1]});
    } else {
      const Vec3 guess = from_bullet(node.volume.Center()) - solid.transform.origin;
      least = std::min(least, run_gjk(*hulls_[static_cast<std::size_t>(node.dataAsInt)], core,
                                      guess, Overlap::zero)
                                      .distance -
                                  solid.radius);
    }
  }
  return least;
}

}  // namespace hitcheck
