#include "projection/comparison.h"

#include "core/parallel.h"
#include "geometry/outline.h"
#include "physics/broad_phase.h"
#include "physics/convex_distance.h"

namespace hitcheck::projection {
namespace {

Outlines outlines_of(const Stage& stage, const Body& body) {
  const Convex solid = convex_pieces(body).front();
  Outlines outlines{footprint(solid, fine_outline)};
  if (solid.bounds().high.z < stage.camera.z - 1e-3) {
    outlines.perspective = perspective_outline(solid, stage.camera, stage.plane_z, fine_outline);
  }
  return outlines;
}

/// The later bodies whose bounds meet each body's, in one view or the other.
std::vector<std::vector<std::size_t>> candidates(std::span<const Outlines> all) {
  std::vector<std::vector<std::size_t>> later(all.size());
  for (const auto view : {&Outlines::orthographic, &Outlines::perspective}) {
    std::vector<Aabb> boxes;
    for (const Outlines& outlines : all) {
      const Rect rect =
          Rect::around(outlines.perspective.empty() ? outlines.orthographic : outlines.*view);
      boxes.push_back({at_height(rect.low, 0), at_height(rect.high, 0)});
    }
    const BroadPhase tree(boxes);
    for (std::size_t body = 0; body < all.size(); ++body) {
      if (all[body].perspective.empty()) continue;
      tree.overlapping(boxes[body], [&](std::size_t other) {
        if (other > body && !all[other].perspective.empty()) later[body].push_back(other);
      });
    }
  }
  for (std::vector<std::size_t>& others : later) {
    std::ranges::sort(others);
    others.erase(std::unique(others.begin(), others.end()), others.end());
  }
  return later;
}

}  // namespace

std::size_t Comparison::count(Verdict verdict) const {
  return verdict == Verdict::both
             ? both
             : static_cast<std::size_t>(std::ranges::count(mismatches, verdict, &Pair::verdict));
}

Comparison compare_views(const Stage& stage, int jobs) {
  Comparison result{std::vector<Outlines>(stage.bodies.size())};
  std::vector<Outlines>& all = result.outlines;
  parallel_for(all.size(), jobs,
               [&](std::size_t body) { all[body] = outlines_of(stage, stage.bodies[body].body); });
  const auto later = candidates(all);
  for (std::size_t first = 0; first < all.size(); ++first) {
    for (const std::size_t second : later[first]) {
      const double collided = separation(all[first].orthographic, all[second].orthographic);
      const double seen = separation(all[first].perspective, all[second].perspective);
      const bool hits = collided <= touching;
      if (hits != (seen <= touching)) {
        result.mismatches.push_back(
            {first, second, hits ? Verdict::hits_but_looks_clear : Verdict::looks_hit_but_misses,
             collided, seen});
      } else if (hits) {
        ++result.both;
      }
    }
  }
  std::ranges::stable_sort(result.mismatches, std::greater(), &Pair::error);
  return result;
}

}  // namespace hitcheck::projection
