// Two spans of one cell need a cut between their heights. The cut that parts the most such pairs is
// made first, just below an upper floor, and so on until few pairs are left.
#include "nav/storeys.h"

namespace hitcheck {
namespace {

std::vector<double> storey_cuts(const Floor& floor) {
  std::vector<Interval> pairs;
  for (std::size_t i = 1; i < floor.spans.size(); ++i) {
    if (floor.spans[i].cell == floor.spans[i - 1].cell)
      pairs.push_back({floor.spans[i - 1].z, floor.spans[i].z});
  }
  std::vector<double> cuts;
  while (100 * pairs.size() > floor.spans.size() && cuts.size() < 7) {
    std::vector<std::pair<double, int>> ends;
    for (const Interval pair : pairs) ends.insert(ends.end(), {{pair.low, 1}, {pair.high, -1}});
    std::ranges::sort(ends);
    int parted = 0;
    std::pair<int, double> best{0, 0};
    for (const auto& [z, change] : ends) {
      if (change < 0 && parted > best.first) best = {parted, z};
      parted += change;
    }
    cuts.push_back(best.second);
    std::erase_if(
        pairs, [&](Interval pair) { return pair.low < best.second && best.second <= pair.high; });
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
    std::ranges::sort(all);
    const double usual = all[all.size() / 2];
    const auto level =
        std::ranges::upper_bound(all, usual + 60) - std::ranges::lower_bound(all, usual - 60);
    storeys[band] = {{all.front(), all.back()},
                     usual,
                     4 * level > 3 * std::ssize(all),
                     all.size(),
                     storeys[band].extent.grown(floor.grid.cell)};
  }
  std::erase_if(storeys, [](const Storey& storey) { return storey.spans == 0; });
  return storeys;
}

}  // namespace hitcheck
