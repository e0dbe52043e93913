#include "projection/sim/input.h"

namespace hitcheck::projection {

Camera ProjectionInput::camera_at(double time) const {
  if (!camera_motion.moves()) return camera;
  const Transform moved =
      plane.inverse() *
      camera_motion.applied(plane * Transform{camera.axes, camera.location}, time);
  Camera result = camera;
  result.location = moved.origin;
  result.axes = moved.axes;
  return result;
}

}  // namespace hitcheck::projection
