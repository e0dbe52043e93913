#include "model/hit_box.h"

namespace hitcheck {

HitBox HitBox::with_shape(std::shared_ptr<const HitShape> outline, double growth) const {
  HitBox box = *this;
  const auto [low, high] = bounds_of(outline->body).grown(growth);
  box.detection = Detection::box;
  box.radius = growth;
  box.extent = {std::max(-low.x, high.x), std::max(-low.y, high.y), std::max(-low.z, high.z)};
  box.shape = std::move(outline);
  return box;
}

HitBox HitBox::grown(double centimetres) const {
  HitBox box = *this;
  if (centimetres == 0) return box;
  if (detection == Detection::line) {
    box.detection = Detection::sphere;
    box.radius = 0;
  }
  for (double* size : {&box.radius, &box.half_height, &box.extent.x, &box.extent.y, &box.extent.z})
    *size = std::max(*size + centimetres, 0.0);
  return box;
}

}  // namespace hitcheck
