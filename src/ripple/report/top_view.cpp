#include "ripple/report/top_view.h"

namespace hitcheck::ripple {
namespace {

Axes best_view(const Mesh& mesh) {
  Vec3 shown;
  for (const Mesh::Face& face : mesh.faces) {
    const Vec3 normal = area_normal(mesh.triangle(face));
    shown = shown + Vec3{std::abs(normal.x), std::abs(normal.y), std::abs(normal.z)};
  }
  if (shown.z >= 0.2 * largest_component(shown)) return {};
  return shown.y > shown.x ? Axes{{1, 0, 0}, {0, 0, -1}, {0, 1, 0}}
                           : Axes{{0, -1, 0}, {0, 0, -1}, {1, 0, 0}};
}

}  // namespace

TopView::TopView(const Mesh& mesh) : axes(best_view(mesh)) {
  Rect area;
  for (const Vec3 vertex : mesh.vertices) area.add(flat(vertex));
  const double cell = std::max({area.size().x, area.size().y, 1e-6}) / 400;
  grid = Grid::covering(area.grown(cell), cell);
  samples.resize(grid.size());
  for (const Mesh::Face& face : mesh.faces) {
    const auto [a, b, c] = mesh.triangle(face);
    const double whole = cross(flat(b - a), flat(c - a));
    const Rect bounds = Rect::around(std::array{flat(a), flat(b), flat(c)});
    const std::size_t first = grid.cell_at(bounds.low).value_or(0);
    const std::size_t last = grid.cell_at(bounds.high).value_or(0);
    for (std::size_t row = first / grid.columns; whole != 0 && row <= last / grid.columns; ++row) {
      for (std::size_t column = first % grid.columns; column <= last % grid.columns; ++column) {
        const Vec2 offset = grid.centre(row * grid.columns + column) - flat(a);
        const Vec2 share = Vec2{cross(offset, flat(c - a)), cross(flat(b - a), offset)} / whole;
        const double height = dot(a + (b - a) * share.x + (c - a) * share.y, axes.z);
        Sample& sample = samples[row * grid.columns + column];
        if (std::min({share.x, share.y, 1 - share.x - share.y}) >= -1e-9 && height > sample.height)
          sample = {face, {1 - share.x - share.y, share.x, share.y}, height};
      }
    }
  }
}

}  // namespace hitcheck::ripple
