// Axis-aligned bounds. The default ones are empty and grow as points are added.
#pragma once

#include <limits>
#include <span>

#include "geometry/vector.h"

namespace hitcheck {

inline constexpr double infinity = std::numeric_limits<double>::infinity();

struct Rect {
  Vec2 low{infinity, infinity};
  Vec2 high{-infinity, -infinity};

  static Rect around(std::span<const Vec2> points) {
    Rect result;
    for (const Vec2 point : points) result.add(point);
    return result;
  }
  static constexpr Rect sized(Vec2 corner, Vec2 size) { return {corner, corner + size}; }

  void add(Vec2 point) { add(Rect{point, point}); }
  void add(const Rect& other) {
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
  }
  [[nodiscard]] bool empty() const { return low.x > high.x; }
  [[nodiscard]] Vec2 size() const { return high - low; }
  [[nodiscard]] Vec2 centre() const { return mix(low, high, 0.5); }
  [[nodiscard]] Rect grown(double margin) const {
    return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
  }
  [[nodiscard]] bool overlaps(const Rect& other) const {
    return low.x <= other.high.x && other.low.x <= high.x && low.y <= other.high.y &&
           other.low.y <= high.y;
  }
  [[nodiscard]] bool holds(const Rect& other) const {
    return low.x <= other.low.x && other.high.x <= high.x && low.y <= other.low.y &&
           other.high.y <= high.y;
  }
};

struct Aabb {
  Vec3 low{infinity, infinity, infinity};
  Vec3 high{-infinity, -infinity, -infinity};

  void add(Vec3 point) { add(Aabb{point, point}); }
  void add(const Aabb& other) {
    low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y),
           std::min(low.z, other.low.z)};
    high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y),
            std::max(high.z, other.high.z)};
  }
  [[nodiscard]] bool empty() const { return low.x > high.x; }
  [[nodiscard]] Vec3 centre() const { return mix(low, high, 0.5); }
  [[nodiscard]] Rect footprint() const { return {low.xy(), high.xy()}; }
  [[nodiscard]] Aabb grown(double margin) const {
    return {low - Vec3{margin, margin, margin}, high + Vec3{margin, margin, margin}};
  }
  [[nodiscard]] bool holds(const Aabb& other) const {
    return footprint().holds(other.footprint()) && low.z <= other.low.z && other.high.z <= high.z;
  }
  [[nodiscard]] double distance_to(const Aabb& other) const {
    const Vec3 ahead = other.low - high;
    const Vec3 behind = low - other.high;
    return length(Vec3{std::max({ahead.x, behind.x, 0.0}), std::max({ahead.y, behind.y, 0.0}),
                       std::max({ahead.z, behind.z, 0.0})});
  }
};

}  // namespace hitcheck
