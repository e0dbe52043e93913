// A bounding volume hierarchy with four children to a node. Queries keep no state in it, so any
// number of threads may ask at once. Each may also visit a box that is a rounding error away.
#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "geometry/extent.h"

namespace hitcheck {

class BoxTree {
 public:
  explicit BoxTree(std::span<const Aabb> boxes = {});

  /// Visits the index of each box that touches `region`, in no stated order.
  template <class Visit>
  void overlapping(const Aabb& region, Visit visit) const {
    walk(
        [&](const Node& node, std::array<double, 4>& entries) {
          const auto& [low_x, low_y, low_z, high_x, high_y, high_z] = node.planes;
          for (std::size_t i = 0; i < 4; ++i) {
            const double apart = std::max({low_x[i] - region.high.x, region.low.x - high_x[i],
                                           low_y[i] - region.high.y, region.low.y - high_y[i],
                                           low_z[i] - region.high.z, region.low.z - high_z[i]});
            entries[i] = apart <= 0 ? 0 : infinity;
          }
        },
        0,
        [&](std::size_t index) {
          visit(index);
          return 0.0;
        });
  }

  /// Visits each box that some ray from `origin` meets within `range`, where the rays' directions
  /// fill `directions`. Nearer ones come first, as far as is cheap. `visit` returns the range that
  /// still matters, or less than 0 to stop.
  template <class Visit>
  void in_shaft(Vec3 origin, const Aabb& directions, double range, Visit visit) const {
    const Shaft shaft(origin, directions);
    walk([&](const Node& node, std::array<double, 4>& entries) { shaft.enter(node, entries); },
         range, visit);
  }

  template <class Visit>
  void along(const Ray& ray, double range, Visit visit) const {
    in_shaft(ray.origin, {ray.direction, ray.direction}, range, visit);
  }

 private:
  static constexpr std::uint32_t leaf = 1U << 31U;  // Marks a child that is a box's index.
  static constexpr std::size_t deepest = 80;

  struct Node {
    std::array<std::array<float, 4>, 6> planes;  // The low X, Y and Z of each child, then the high.
    std::array<std::uint32_t, 4> children{};
  };

  /// Each of a box's six planes gives a bound on the range at which the shaft can meet it.
  class Shaft {
   public:
    Shaft(Vec3 origin, const Aabb& directions);

    /// Where it enters each child; infinity if it does not.
    void enter(const Node& node, std::array<double, 4>& entries) const {
      std::array<double, 4> in{};
      std::array<double, 4> out{infinity, infinity, infinity, infinity};
      for (std::size_t k = 0; k < from_below_; ++k) {
        const auto& [plane, start, scale] = bounds_[k];
        for (std::size_t i = 0; i < 4; ++i) {
          const double at = (node.planes[plane][i] - start) * scale;
          in[i] = at > in[i] ? at : in[i];
        }
      }
      for (std::size_t k = from_below_; k < 6; ++k) {
        const auto& [plane, start, scale] = bounds_[k];
        for (std::size_t i = 0; i < 4; ++i) {
          const double at = (node.planes[plane][i] - start) * scale;
          out[i] = at < out[i] ? at : out[i];
        }
      }
      for (std::size_t i = 0; i < 4; ++i) entries[i] = in[i] <= out[i] ? in[i] : infinity;
    }

   private:
    struct Bound {
      std::size_t plane = 0;
      double start = 0;
      double scale = 0;
    };
    std::array<Bound, 6> bounds_;  // Those from below come first.
    std::size_t from_below_ = 0;
  };

  template <class Enter, class Visit>
  void walk(Enter enter, double range, Visit visit) const {
    struct Waiting {
      double entry;
      std::uint32_t child;
    };
    std::array<Waiting, 3 * deepest + 4>
        stack;  // NOLINT(*-member-init): written before it is read.
    std::size_t size = 0;
    if (!nodes_.empty()) stack[size++] = {0, 0};
    while (size > 0 && range >= 0) {
      const auto [entry, child] = stack[--size];
      if (entry > range) continue;
      if ((child & leaf) != 0) {
        range = visit(std::size_t{child - leaf});
        continue;
      }
      std::array<double, 4> entries{};
      enter(nodes_[child], entries);
      const std::size_t first = size;
      for (std::size_t i = 0; i < 4; ++i) {
        if (entries[i] == infinity || nodes_[child].children[i] == 0) continue;
        std::size_t at = size++;
        for (; at > first && stack[at - 1].entry < entries[i]; --at) stack[at] = stack[at - 1];
        stack[at] = {entries[i], nodes_[child].children[i]};
      }
    }
  }

  struct Item {
    Aabb box;
    std::uint32_t index = 0;
  };
  std::uint32_t add_node(std::span<Item> items, std::size_t depth);
  static std::size_t split(std::span<Item> items, bool evenly);

  std::vector<Node> nodes_;  // The root is the first, so a child of 0 is none.
};

}  // namespace hitcheck
