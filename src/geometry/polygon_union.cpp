#include "geometry/polygon_union.h"

#include <clipper.hpp>

namespace hitcheck {

std::vector<Polygon> union_of(std::span<const Polygon> polygons) {
  if (polygons.size() < 2) return {polygons.begin(), polygons.end()};
  Rect all;
  for (const Polygon& polygon : polygons) all.add(Rect::around(polygon));
  const double unit = std::max(length(all.size()), 1e-9) / 1e9;
  ClipperLib::Clipper clipper;
  for (const Polygon& polygon : polygons) {
    ClipperLib::Path path;
    for (const Vec2 corner : polygon)
      path.emplace_back(std::llround((corner.x - all.low.x) / unit),
                        std::llround((corner.y - all.low.y) / unit));
    clipper.AddPath(path, ClipperLib::ptSubject, true);
  }
  ClipperLib::Paths paths;
  clipper.Execute(ClipperLib::ctUnion, paths, ClipperLib::pftNonZero);
  std::vector<Polygon> rims;
  for (const ClipperLib::Path& path : paths) {
    Polygon rim;
    for (const ClipperLib::IntPoint& corner : path)
      rim.push_back(all.low +
                    Vec2{static_cast<double>(corner.X), static_cast<double>(corner.Y)} * unit);
    // Rounding leaves slivers where pieces meet.
    if (std::abs(signed_area(rim)) > 4 * unit * length(Rect::around(rim).size()))
      rims.push_back(std::move(rim));
  }
  return rims;
}

}  // namespace hitcheck
