// Two spans of one cell need a cut between their heights. The cut that parts the most such pairs is
// made first, just below an upper floor, and so on until few pairs are left.
#include "nav/storeys.h"

#include <algorithm>

namespace hitcheck {
namespace {

/// One height of some equal pairs of spans.
struct PairEnd {
  double z = 0;
  std::ptrdiff_t change = 0;  // Their number, which is negative at the upper one.
  Interval pair;
};

std::vector<PairEnd> ends_of_pairs(const Floor& floor) {
  std::vector<PairEnd> ends;
  for (std::size_t i = 1; i < floor.spans.size(); ++i) {
    if (floor.spans[i].cell != floor.spans[i - 1].cell) continue;
    const Interval pair{floor.spans[i - 1].z, floor.spans[i].z};
    // On flat floors, a pair is nearly always the same as one in the cell before.
    const std::span<PairEnd> recent = std::span(ends).last(std::min<std::size_t>(ends.size(), 8));
    const auto same = std::ranges::find_if(recent, [&](const PairEnd& end) {
      return end.pair.low == pair.low && end.pair.high == pair.high;
    });
    if (same == recent.end()) {
      ends.insert(ends.end(), {{pair.low, 1, pair}, {pair.high, -1, pair}});
    } else {
      ++same[0].change;
      --same[1].change;
    }
  }
  std::ranges::sort(ends, {}, [](const PairEnd& end) { return std::pair(end.z, end.change); });
  return ends;
}

std::vector<double> storey_cuts(const Floor& floor) {
  std::vector<PairEnd> ends = ends_of_pairs(floor);
  std::vector<double> cuts;
  while (cuts.size() < 7) {
    std::ptrdiff_t pairs = 0;
    std::ptrdiff_t parted = 0;
    std::pair<std::ptrdiff_t, double> best{0, 0};
    for (const PairEnd& end : ends) {
      if (end.change < 0 && parted > best.first) best = {parted, end.z};
      parted += end.change;
      pairs += std::max<std::ptrdiff_t>(end.change, 0);
    }
    if (100 * pairs <= std::ssize(floor.spans)) break;
    cuts.push_back(best.second);
    std::erase_if(ends, [&](const PairEnd& end) {
      return end.pair.low < best.second && best.second <= end.pair.high;
    });
  }
  std::ranges::sort(cuts);
  return cuts;
}

}  // namespace

std::vector<Storey> storeys_of(const Floor& floor) {
  const std::vector<double> cuts = storey_cuts(floor);
  std::vector<std::vector<double>> heights(cuts.size() + 1);
  std::vector<Storey> storeys(heights.size());
  for (const FloorSpan& span : floor.spans) {
    const auto band =
        static_cast<std::size_t>(std::ranges::upper_bound(cuts, span.z) - cuts.begin());
    heights[band].push_back(span.z);
    storeys[band].extent.add(floor.grid.centre(span.cell));
  }
  for (std::size_t band = 0; band < storeys.size(); ++band) {
    std::vector<double>& all = heights[band];
    if (all.empty()) continue;
    const auto middle = all.begin() + std::ssize(all) / 2;
    std::ranges::nth_element(all, middle);
    const double usual = *middle;
    const auto [lowest, highest] = std::ranges::minmax(all);
    storeys[band] = {{lowest, highest},
                     usual,

                     all.size(),
                     storeys[band].extent.grown(floor.grid.cell)};
  }
  std::erase_if(storeys, [](const Storey& storey) { return storey.spans == 0; });
  return storeys;
}

}  // namespace hitcheck
