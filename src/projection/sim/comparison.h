// The pairs on which the two views disagree: sweep and prune, then the separating-axis test, on
// each frame.
#pragma once

#include "geometry/rect_pairs.h"
#include "projection/sim/input.h"
#include "projection/sim/outlines.h"

namespace hitcheck::projection {

enum class MismatchType { looks_hit_but_misses, hits_but_looks_clear, both };

/// One stretch of time in which two bodies overlap in one view only, at its worst moment.
struct Mismatch {
  IndexPair bodies;
  MismatchType type = MismatchType::both;
  Interval interval;
  double time = 0;
  double orthographic_gap = 0;
  double perspective_gap = 0;
  Segment2 link;  ///< Across the gap, in the view in which they are apart.

  [[nodiscard]] double size() const { return length(link.b - link.a); }
};

struct Comparison {
  std::array<std::size_t, 3> counts{};  ///< By verdict: the pairs that ever have it.
  std::vector<Mismatch> mismatches;     ///< The largest first.
  std::vector<std::size_t> clipped;     ///< The bodies that ever are.

  [[nodiscard]] std::size_t count(MismatchType type) const {
    return counts[static_cast<std::size_t>(type)];
  }
};

std::vector<Outlines> outlines_at(const ProjectionInput& input, double time, int jobs,
                                  OutlineMaker make = outlines_of);

/// The pairs that matter and overlap in this view, in no stated order. A body with no perspective
/// outline is in none.
std::vector<IndexPair> overlaps_in(const ProjectionInput& input, std::span<const Outlines> outlines,
                                   View view);

Comparison compare_views(const ProjectionInput& input, int jobs);

}  // namespace hitcheck::projection
