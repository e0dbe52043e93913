#include "nav/floor.h"

#include <numeric>

#include "core/disjoint_sets.h"

namespace hitcheck {

void Floor::index_cells() {
  first.assign(grid.size() + 1, 0);
  for (const FloorSpan& span : spans) ++first[span.cell + 1];
  std::partial_sum(first.begin(), first.end(), first.begin());
}

Floor kept(const Floor& floor, const std::vector<bool>& keep) {
  Floor result{floor.grid};
  result.spans.reserve(static_cast<std::size_t>(std::count(keep.begin(), keep.end(), true)));
  std::vector<SpanId> renumbered(floor.spans.size(), no_span);
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    if (!keep[span]) continue;
    renumbered[span] = static_cast<SpanId>(result.spans.size());
    result.spans.push_back(floor.spans[span]);
  }
  for (FloorSpan& span : result.spans) {
    for (SpanId& next : span.next) next = next == no_span ? no_span : renumbered[next];
  }
  result.index_cells();
  return result;
}

FloorParts connected_parts(const Floor& floor, const std::vector<bool>& among) {
  DisjointSets sets(floor.spans.size());
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    for (const SpanId next : std::span(floor.spans[span].next).first<2>()) {
      if (next != no_span && among[span] && among[next]) sets.join(next, span);
    }
  }
  FloorParts parts{std::vector(floor.spans.size(), FloorParts::none)};
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    if (!among[span]) continue;
    std::uint32_t& part = parts.of_span[sets.root(span)];
    if (part == FloorParts::none) {
      part = static_cast<std::uint32_t>(parts.sizes.size());
      parts.sizes.push_back(0);
    }
    parts.of_span[span] = part;
    ++parts.sizes[part];
  }
  return parts;
}

std::vector<FloorPiece> largest_parts(const Floor& floor, const FloorParts& parts,
                                      std::size_t most) {
  std::vector<Vec3> centroids(parts.sizes.size());
  std::vector<FloorPiece> pieces(parts.sizes.size(), {0, {infinity, 0, 0}});
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    if (const std::uint32_t part = parts.of_span[span]; part != FloorParts::none)
      centroids[part] =
          centroids[part] + floor.point(span) / static_cast<double>(parts.sizes[part]);
  }
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    const std::uint32_t part = parts.of_span[span];
    if (part != FloorParts::none &&
        length(floor.point(span) - centroids[part]) < length(pieces[part].middle - centroids[part]))
      pieces[part] = {floor.area(parts.sizes[part]), floor.point(span)};
  }
  std::ranges::stable_sort(pieces, std::greater(), &FloorPiece::area);
  pieces.resize(std::min(pieces.size(), most));
  return pieces;
}

// The parts grow outward together, a cell at a time, until they have filled a square corner.
FloorParts walkable_parts(const Floor& floor, double radius) {
  std::vector<bool> fits(floor.spans.size());
  std::vector<SpanId> left;
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    fits[span] = floor.spans[span].fits_agent;
    if (!fits[span]) left.push_back(span);
  }
  FloorParts parts = connected_parts(floor, fits);
  std::vector<std::pair<SpanId, std::uint32_t>> joining;
  for (int round = 0; round < 2 * radius / floor.grid.cell + 1; ++round) {
    joining.clear();
    std::erase_if(left, [&](SpanId span) {
      for (const SpanId next : floor.spans[span].next) {
        if (next == no_span || parts.of_span[next] == FloorParts::none) continue;
        joining.emplace_back(span, parts.of_span[next]);
        return true;
      }
      return false;
    });
    for (const auto& [span, part] : joining) ++parts.sizes[parts.of_span[span] = part];
  }
  return parts;
}

}  // namespace hitcheck
