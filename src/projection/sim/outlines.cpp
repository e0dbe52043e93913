#include "projection/sim/outlines.h"

#include "geometry/trig.h"
#include "physics/convex_distance.h"
#include "physics/hull.h"

namespace hitcheck::projection {
namespace {

/// The points whose offset from the camera is at least `least` along `normal`.
struct HalfSpace {
  Vec3 normal;
  double least = 0;
};

std::array<HalfSpace, 2> front_of(const Camera& camera) {
  return {{{camera.axes.x, camera.near}, {{0, 0, -1}, camera.near}}};
}

bool is_in_front(const Convex& piece, const Camera& camera) {
  return std::ranges::all_of(front_of(camera), [&](const HalfSpace& side) {
    return dot(piece.support(-side.normal) - camera.location, side.normal) >= side.least;
  });
}

std::vector<Vec3> cut_to(const std::vector<Vec3>& face, const HalfSpace& side, Vec3 origin) {
  std::vector<Vec3> kept;
  for (std::size_t i = 0; i < face.size(); ++i) {
    const Vec3 next = face[(i + 1) % face.size()];
    const double here = dot(face[i] - origin, side.normal) - side.least;
    const double there = dot(next - origin, side.normal) - side.least;
    if (here >= 0) kept.push_back(face[i]);
    if ((here < 0) != (there < 0)) kept.push_back(mix(face[i], next, here / (here - there)));
  }
  return kept;
}

/// Of the part that is on the screen and below the horizon.
Polygon outline_in_view(const Convex& piece, const Camera& camera) {
  const auto& [forward, right, up] = camera.axes;
  const Vec2 half = camera.resolution / (2 * camera.focal_length());
  const std::array<HalfSpace, 6> sides{front_of(camera)[0],        front_of(camera)[1],
                                       {forward * half.x - right}, {forward * half.x + right},
                                       {forward * half.y - up},    {forward * half.y + up}};
  const std::vector<Vec3> corners = landmarks_of(piece);
  std::vector<std::vector<Vec3>> faces;
  if (const auto hull = hull_of(corners)) {
    for (const auto& [a, b, c] : hull->faces)
      faces.push_back({hull->vertices[a], hull->vertices[b], hull->vertices[c]});
  } else {
    faces.push_back(corners);
  }
  Polygon points;
  for (std::vector<Vec3>& face : faces) {
    for (const HalfSpace& side : sides) face = cut_to(face, side, camera.location);
    for (const Vec3 point : face) points.push_back(camera.on_plane(point));
  }
  return convex_hull(std::move(points));
}

void add_piece(Outline& outline, Polygon piece, bool several) {
  if (piece.empty()) return;
  const Rect bounds = Rect::around(piece);
  outline.bounds.add(bounds);
  if (several) outline.piece_bounds.push_back(bounds);
  outline.pieces.push_back(std::move(piece));
}

const Rect& bounds_of_piece(const Outline& outline, std::size_t piece) {
  return outline.piece_bounds.empty() ? outline.bounds : outline.piece_bounds[piece];
}

double distance_of(const Rect& a, const Rect& b) {
  return Aabb{at_height(a.low, 0), at_height(a.high, 0)}.distance_to(
      {at_height(b.low, 0), at_height(b.high, 0)});
}

/// One of the two has a curve.
double distance_to_curve(const Outline& a, const Outline& b, double enough) {
  if (!a.curve) return distance_to_curve(b, a, enough);
  if (b.curve) return distance(*a.curve, *b.curve, enough);
  double least = infinity;
  for (std::size_t i = 0; i < b.pieces.size() && least > 0; ++i) {
    const double bound = std::min(least, enough);
    if (distance_of(a.bounds, bounds_of_piece(b, i)) <= bound)
      least = std::min(least, distance(*a.curve, b.pieces[i], bound));
  }
  return least;
}

Outlines polygons_of(std::span<const Convex> pieces, const Camera& camera, double precision) {
  Outlines outlines;
  outlines.clipped =
      !std::ranges::all_of(pieces, [&](const Convex& piece) { return is_in_front(piece, camera); });
  for (const Convex& piece : pieces) {
    add_piece(outlines.orthographic, footprint(piece, precision), pieces.size() > 1);
    add_piece(outlines.perspective,
              outlines.clipped ? outline_in_view(piece, camera)
                               : perspective_outline(piece, camera.location, 0, precision),
              pieces.size() > 1);
  }
  return outlines;
}

}  // namespace

std::vector<Vec3> landmarks_of(const Convex& piece) {
  static const std::vector<Vec3> directions = [] {
    constexpr int samples = 200;
    std::vector<Vec3> spread;
    spread.reserve(samples);
    for (int i = 0; i < samples; ++i) {
      const double z = 1 - 2.0 * i / (samples - 1);
      spread.push_back(
          at_height(sincos_degrees(137.50776405 * i) * std::sqrt(std::max(1 - z * z, 0.0)), z));
    }
    return spread;
  }();
  std::vector<Vec3> points = piece.corners();
  if (!points.empty()) return points;
  points.reserve(directions.size());
  for (const Vec3 direction : directions) points.push_back(piece.support(direction));
  return points;
}

Outlines outlines_of(const Body& body, const Camera& camera, double precision) {
  return polygons_of(convex_pieces(body), camera, precision);
}

Outlines curved_outlines_of(const Body& body, const Camera& camera, double precision) {
  const std::vector<Convex> pieces = convex_pieces(body);
  if (pieces.size() != 1 || !pieces.front().corners().empty() ||
      !is_in_front(pieces.front(), camera))
    return polygons_of(pieces, camera, precision);
  const auto outline = [&](std::optional<Vec3> from) {
    const auto curve = std::make_shared<const CurvedOutline>(CurvedOutline{pieces.front(), from});
    return Outline{.bounds = curve->bounds(), .curve = curve};
  };
  return {outline(std::nullopt), outline(camera.location)};
}

double distance(const Outline& a, const Outline& b) {
  return a.curve || b.curve ? distance_to_curve(a, b, infinity)
                            : std::max(gap_between(a, b).size, 0.0);
}

bool overlap(const Outline& a, const Outline& b) {
  if (a.curve || b.curve) return distance_to_curve(a, b, touching) <= touching;
  if (a.pieces.size() == 1 && b.pieces.size() == 1)
    return hitcheck::overlap(a.pieces.front(), b.pieces.front(), touching);
  for (std::size_t i = 0; i < a.pieces.size(); ++i) {
    const Rect reach = bounds_of_piece(a, i).grown(touching);
    for (std::size_t j = 0; reach.overlaps(b.bounds) && j < b.pieces.size(); ++j) {
      if (reach.overlaps(bounds_of_piece(b, j)) &&
          hitcheck::overlap(a.pieces[i], b.pieces[j], touching))
        return true;
    }
  }
  return false;
}

Gap gap_between(const Outline& a, const Outline& b) {
  Gap gap;
  for (std::size_t i = 0; i < a.pieces.size(); ++i) {
    const auto may_beat = [&](const Rect& other) {
      return distance_of(bounds_of_piece(a, i), other) <= std::max(gap.size, 0.0);
    };
    for (std::size_t j = 0; j < b.pieces.size() && may_beat(b.bounds); ++j) {
      if (!may_beat(bounds_of_piece(b, j))) continue;
      Gap found{separation(a.pieces[i], b.pieces[j])};
      if (found.size > 0) {
        found.link = shortest_link(a.pieces[i], b.pieces[j]);
        found.size = length(found.link.b - found.link.a);
      }
      if (found.size < gap.size) gap = found;
    }
  }
  return gap;
}

}  // namespace hitcheck::projection
