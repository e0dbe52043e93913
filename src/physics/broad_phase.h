// Bullet's tree of bounding boxes. Queries keep no state in it, so any number of threads may ask
// at once; two threads on one btCollisionWorld would silently get wrong answers.
#pragma once

#include <functional>
#include <memory>
#include <span>

#include "geometry/extent.h"

struct btDbvt;

namespace hitcheck {

class BroadPhase {
 public:
  explicit BroadPhase(std::span<const Aabb> boxes = {});
  BroadPhase(BroadPhase&& other) noexcept;
  BroadPhase& operator=(BroadPhase&& other) noexcept;
  ~BroadPhase();

  /// Visits the index of each box that touches `region`, in no stated order.
  void overlapping(const Aabb& region, const std::function<void(std::size_t)>& visit) const;

  /// Visits each box that the ray meets within `range`, nearer ones first as far as is cheap.
  /// `visit` returns the range that still matters.
  void along(const Ray& ray, double range, const std::function<double(std::size_t)>& visit) const;

 private:
  std::unique_ptr<btDbvt> tree_;
};

}  // namespace hitcheck
