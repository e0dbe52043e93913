#include "sight/sim/space/prism.h"

#include <numeric>

#include "geometry/grid_cells.h"

namespace hitcheck::sight {
namespace {

constexpr double most_unevenness = 10;

/// The spans of the region, and those beside them, whose cells may reach into its outline.
std::vector<SpanId> spans_under(const Region& region, const Floor& floor) {
  std::vector<SpanId> spans;
  const auto is_inside = [&](SpanId span) {
    return span != no_span && region.holds(floor.point(span));
  };
  for_cells_in(
      floor.grid, {0, floor.grid.rows}, Rect::around(region.outline).grown(floor.grid.cell),
      [&](std::size_t cell, Vec2 /*centre*/) {
        for (SpanId span = floor.first[cell]; span < floor.first[cell + 1]; ++span) {
          const std::array<SpanId, 4>& next = floor.spans[span].next;
          const auto is_beside = [&](std::size_t side) {
            return next[side] != no_span &&
                   (is_inside(next[side]) ||
                    is_inside(floor.spans[next[side]].next[(side + 1) % 4]));
          };
          if (is_inside(span) || is_beside(0) || is_beside(1) || is_beside(2) || is_beside(3))
            spans.push_back(span);
        }
      });
  return spans;
}

/// Cells of about one height are joined along their rows, and then equal runs are joined.
std::vector<Aabb> boxes_of(const Floor& floor, std::span<const SpanId> spans) {
  const Vec3 half{floor.grid.cell / 2, floor.grid.cell / 2, 0};
  const auto joins = [](Aabb box, const Aabb& more) {
    box.add(more);
    return box.high.z - box.low.z <= most_unevenness;
  };
  const auto box_of = [&](SpanId span) {
    return Aabb{floor.point(span) - half, floor.point(span) + half};
  };
  std::vector<Aabb> boxes;
  std::vector<std::size_t> open;  // Those that reach to the row before.
  std::vector<bool> taken(floor.spans.size());
  for (const SpanId first : spans) {
    if (taken[first]) continue;
    Aabb run = box_of(first);
    for (SpanId next = floor.spans[first].next[0];
         std::ranges::binary_search(spans, next) && joins(run, box_of(next));
         next = floor.spans[next].next[0]) {
      run.add(box_of(next));
      taken[next] = true;
    }
    std::erase_if(open, [&](std::size_t box) { return boxes[box].high.y < run.low.y - half.y; });
    const auto above = std::ranges::find_if(open, [&](std::size_t box) {
      return boxes[box].low.x == run.low.x && boxes[box].high.x == run.high.x &&
             joins(boxes[box], run);
    });
    if (above != open.end()) {
      boxes[*above].add(run);
    } else {
      open.push_back(boxes.size());
      boxes.push_back(run);
    }
  }
  return boxes;
}

/// Drawn in by a hair, so that an outline which lies in a wall stays on its own side of that.
std::vector<Polygon> convex_parts_of(const Polygon& outline) {
  constexpr double hair = 0.1;
  std::vector<Polygon> parts{convex_hull(outline)};
  if (signed_area(parts.front()) > std::abs(signed_area(outline)) + 1e-6) {
    Mesh mesh;
    for (const Vec2 corner : outline) mesh.vertices.push_back(at_height(corner, 0));
    std::vector<std::uint32_t> corners(outline.size());
    std::iota(corners.begin(), corners.end(), 0U);
    mesh.add_polygon(corners);
    parts.clear();
    for (const auto& [a, b, c] : mesh.faces)
      parts.push_back(convex_hull({outline[a], outline[b], outline[c]}));
  }
  for (Polygon& part : parts) {
    Vec2 middle;
    for (const Vec2 corner : part) middle = middle + corner / static_cast<double>(part.size());
    for (Vec2& corner : part) corner = corner + normalized(middle - corner) * hair;
  }
  return parts;
}

}  // namespace

Aabb Prism::bounds() const {
  const Rect area = Rect::around(outline);
  return {at_height(area.low, z.low), at_height(area.high, z.high)};
}

std::vector<Facet> Prism::faces_toward(Vec3 eye) const {
  std::vector<Facet> faces;
  const bool inside = holds(eye);
  for (const double level : {z.high, z.low}) {
    if (!inside && (level == z.high ? eye.z <= level : eye.z >= level)) continue;
    Facet& face = faces.emplace_back();
    for (const Vec2 corner : outline) face.push_back(at_height(corner, level));
  }
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 a = outline[i];
    const Vec2 b = outline[(i + 1) % outline.size()];
    if (inside || cross(b - a, eye.xy() - a) < 0)
      faces.push_back(
          {at_height(a, z.low), at_height(b, z.low), at_height(b, z.high), at_height(a, z.high)});
  }
  return faces;
}

void Prism::add_points(double spacing, std::vector<Vec3>& points) const {
  const auto rows = static_cast<int>(std::round(z.size() / spacing));
  for (std::size_t i = 0; i < outline.size(); ++i) {
    const Vec2 side = outline[(i + 1) % outline.size()] - outline[i];
    const auto columns = static_cast<int>(std::ceil(length(side) / spacing));
    for (int column = 0; column < columns; ++column) {
      for (int row = 0; row <= rows; ++row)
        points.push_back(at_height(outline[i] + side * column / columns,
                                   z.high - z.size() * row / std::max(rows, 1)));
    }
  }
}

std::vector<Prism> prisms_of(const Region& region, const Floor& floor, double height) {
  std::vector<Prism> prisms;
  const std::vector<Polygon> parts = convex_parts_of(region.outline);
  for (const Aabb& box : boxes_of(floor, spans_under(region, floor))) {
    const double top = std::max(box.low.z + height, box.high.z + 0.2);
    for (const Polygon& part : parts) {
      Polygon outline = convex_hull(clipped(part, corners_of(box.footprint())));
      if (outline.size() > 2) prisms.push_back({std::move(outline), {box.high.z + 0.1, top}});
    }
  }
  return prisms;
}

}  // namespace hitcheck::sight
