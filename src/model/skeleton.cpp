#include "model/skeleton.h"

namespace hitcheck {

NodeMotion NodeMotion::held(const Transform& transform) {
  const auto& [x, y, z] = transform.axes;
  const double mirror = transform.axes.determinant() < 0 ? -1 : 1;
  return {Track<Vec3>::constant(transform.origin),
          Track<Quat>::constant(quat_of({normalized(x) * mirror, normalized(y), normalized(z)})),
          Track<Vec3>::constant({length(x) * mirror, length(y), length(z)})};
}

}  // namespace hitcheck
