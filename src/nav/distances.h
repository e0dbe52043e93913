// The length of the shortest walk from each span to the nearest of some (Dijkstra).
#pragma once

#include <queue>
#include <span>

#include "nav/floor.h"

namespace hitcheck {

/// Calls `visit` with each of a span's eight neighbours that `is_open` allows. A diagonal one needs
/// both ways round to be open.
template <class IsOpen, class Visit>
void for_neighbours(const Floor& floor, SpanId span, const IsOpen& is_open, const Visit& visit) {
  const auto step = [&](SpanId from, std::size_t side) {
    const SpanId next = from == no_span ? no_span : floor.spans[from].next[side % 4];
    return next != no_span && is_open(next) ? next : no_span;
  };
  for (std::size_t side = 0; side < 4; ++side) {
    const SpanId next = step(span, side);
    if (next == no_span) continue;
    visit(next);
    const SpanId corner = step(next, side + 1);
    if (corner != no_span && corner == step(step(span, side + 1), side)) visit(corner);
  }
}

/// Infinite where there is no walk. `places` has each span's point.
template <class IsOpen>
std::vector<double> distances_from(const Floor& floor, std::span<const Vec3> places,
                                   std::span<const SpanId> sources, const IsOpen& is_open) {
  std::vector<double> distances(floor.spans.size(), infinity);
  using Entry = std::pair<double, SpanId>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open;
  for (const SpanId source : sources) open.emplace(distances[source] = 0, source);
  while (!open.empty()) {
    const Entry nearest = open.top();
    open.pop();
    if (nearest.first > distances[nearest.second]) continue;
    for_neighbours(floor, nearest.second, is_open, [&](SpanId next) {
      const double total = nearest.first + length(places[next] - places[nearest.second]);
      if (total < distances[next]) open.emplace(distances[next] = total, next);
    });
  }
  return distances;
}

}  // namespace hitcheck
