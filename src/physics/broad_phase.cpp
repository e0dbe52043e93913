#include "physics/broad_phase.h"

#include <numeric>
#include <vector>

#include <BulletCollision/BroadphaseCollision/btDbvt.h>

#include "core/random.h"
#include "physics/bullet_vector.h"

namespace hitcheck {
namespace {

/// Boxes grow by this many centimetres, so that rounding never hides a face that lies in their
/// side.
constexpr double padding = 1e-4;

btDbvtVolume volume_of(const Aabb& box) {
  return btDbvtVolume::FromMM(to_bullet(box.low), to_bullet(box.high));
}

std::size_t index_of(const btDbvtNode& leaf) {
  return static_cast<std::size_t>(leaf.dataAsInt);
}

void visit_overlaps(const btDbvtNode& node, const btDbvtVolume& region,
                    const std::function<void(std::size_t)>& visit) {
  if (!Intersect(node.volume, region)) return;
  if (node.isleaf()) return visit(index_of(node));
  for (const btDbvtNode* child : node.childs) visit_overlaps(*child, region, visit);
}

/// Unlike btDbvt::rayTest, this shortens the ray as hits are found.
struct RayWalk {
  btVector3 origin;
  btVector3 inverse;  // Of each component of the direction.
  double range;
  const std::function<double(std::size_t)>& visit;

  /// Where the ray enters the node's box; infinity if it does not within range.
  [[nodiscard]] double entry(const btDbvtNode& node) const {
    btVector3 nearer = (node.volume.Mins() - origin) * inverse;
    btVector3 farther = (node.volume.Maxs() - origin) * inverse;
    const btVector3 first = nearer;
    nearer.setMin(farther);
    farther.setMax(first);
    const double in = std::max({nearer.x(), nearer.y(), nearer.z(), 0.0});
    if (in > std::min({farther.x(), farther.y(), farther.z(), range})) return infinity;
    return in;
  }

  void descend(const btDbvtNode& node) {
    if (node.isleaf()) {
      range = visit(index_of(node));
      return;
    }
    std::pair first{entry(*node.childs[0]), node.childs[0]};
    std::pair second{entry(*node.childs[1]), node.childs[1]};
    if (second.first < first.first) std::swap(first, second);
    for (const auto& [in, child] : {first, second}) {
      if (in < infinity && in <= range) descend(*child);
    }
  }
};

}  // namespace

BroadPhase::BroadPhase(std::span<const Aabb> boxes) : tree_(std::make_unique<btDbvt>()) {
  // Meshes list neighbours together, and inserting in that order would make the tree a chain.
  std::vector<std::size_t> order(boxes.size());
  std::iota(order.begin(), order.end(), 0U);
  Random random(1);
  for (std::size_t left = order.size(); left > 1; --left) {
    std::swap(order[left - 1], order[random.below(left)]);
  }
  for (const std::size_t index : order) {
    tree_->insert(volume_of(boxes[index].grown(padding)), nullptr)->dataAsInt =
        static_cast<int>(index);
  }
}

BroadPhase::BroadPhase(BroadPhase&& other) noexcept = default;
BroadPhase& BroadPhase::operator=(BroadPhase&& other) noexcept = default;
BroadPhase::~BroadPhase() = default;

void BroadPhase::overlapping(const Aabb& region,
                             const std::function<void(std::size_t)>& visit) const {
  if (tree_->m_root != nullptr) visit_overlaps(*tree_->m_root, volume_of(region), visit);
}

void BroadPhase::along(const Ray& ray, double range,
                       const std::function<double(std::size_t)>& visit) const {
  if (tree_->m_root == nullptr) return;
  const auto inverse = [](double step) { return std::abs(step) < 1e-200 ? 1e200 : 1 / step; };
  const auto [x, y, z] = ray.direction;
  RayWalk{to_bullet(ray.origin), {inverse(x), inverse(y), inverse(z)}, range, visit}.descend(
      *tree_->m_root);
}

}  // namespace hitcheck
