#include "projection/sim/camera.h"

#include "geometry/extent.h"
#include "geometry/trig.h"

namespace hitcheck::projection {

double Camera::focal_length() const {
  const Vec2 edge = sincos_degrees(fov / 2);
  return resolution.x / 2 * edge.x / edge.y;
}

std::optional<Vec2> Camera::pixel_of(Vec2 on_plane) const {
  const Vec3 seen = axes.transposed() * (at_height(on_plane, 0) - location);
  if (seen.x <= 1e-6) return std::nullopt;
  return resolution / 2 + Vec2{seen.y, -seen.z} * (focal_length() / seen.x);
}

bool Camera::shows(Vec2 on_plane) const {
  const auto pixel = pixel_of(on_plane);
  return pixel && Rect{{}, resolution}.holds({*pixel, *pixel});
}

std::optional<Vec2> Camera::point_at(Vec2 pixel) const {
  const Vec2 off_axis = (pixel - resolution / 2) / focal_length();
  const Vec3 direction = axes * Vec3{1, off_axis.x, -off_axis.y};
  if (direction.z > -0.01 * length(direction)) return std::nullopt;
  return on_plane(location + direction);
}

std::optional<double> Camera::pixels_between(Vec2 a, Vec2 b) const {
  const auto from = pixel_of(a);
  const auto to = pixel_of(b);
  if (!from || !to) return std::nullopt;
  return length(*to - *from);
}

}  // namespace hitcheck::projection
