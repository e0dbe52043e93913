#include "geometry/slice.h"

#include "geometry/convex.h"
#include "geometry/ray_cast.h"

namespace hitcheck {
namespace {

/// Traces a convex section by rays from a point inside it.
struct Tracer {
  RoundBody body;
  Vec3 inside;
  Polygon corners;

  [[nodiscard]] Vec2 rim(Vec2 direction) const {
    const Ray ray{inside, at_height(direction, 0)};
    return ray.at(body.span(ray).value_or(Interval()).high).xy();
  }

  /// Adds the corners after `a`, up to and including `b`.
  void trace(Vec2 a, Vec2 b, int splits_left) {
    constexpr double tolerance = 5e-4;
    const Vec2 middle = rim(normalized(mix(a, b, 0.5) - inside.xy()));
    if (splits_left == 0 || length(middle - nearest_on_segment(middle, a, b)) <= tolerance) {
      corners.push_back(b);
      return;
    }
    trace(a, middle, splits_left - 1);
    trace(middle, b, splits_left - 1);
  }
};

}  // namespace

std::optional<Segment2> slice(const Triangle& triangle, double z) {
  std::array<Vec2, 2> ends;
  std::size_t count = 0;
  for (std::size_t i = 0; i < 3; ++i) {
    Vec3 low = triangle[i];
    Vec3 high = triangle[(i + 1) % 3];
    if (high.z < low.z) std::swap(low, high);
    if (low.z < z && z <= high.z)
      ends[count++] = mix(low.xy(), high.xy(), (z - low.z) / (high.z - low.z));
  }
  if (count < 2 || ends[0] == ends[1]) return std::nullopt;
  return Segment2{ends[0], ends[1]};
}

Polygon slice_round(const Body& body, double z) {
  // The line from the top through the centre stays inside, as the body is symmetric about that.
  const Vec3 centre = body.transform.origin;
  const Vec3 top = convex_pieces(body).front().support({0, 0, 1});
  const double height = (z - centre.z) / (top.z - centre.z);
  if (std::abs(height) >= 1) return {};
  Tracer tracer{RoundBody(body), mix(centre, top, height), {}};
  Vec2 direction{1, 0};
  for (int quarter = 0; quarter < 4; ++quarter) {
    tracer.trace(tracer.rim(direction), tracer.rim(perpendicular(direction)), 16);
    direction = perpendicular(direction);
  }
  return tracer.corners;
}

}  // namespace hitcheck
