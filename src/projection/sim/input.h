// The input of a projection scenario.
#pragma once

#include "model/actor.h"
#include "projection/sim/camera.h"

namespace hitcheck::projection {

/// Everything is compared in the plane's space: U and V lie in the plane, and Z points to the
/// camera's side of it.
struct ProjectionInput {
  Transform plane;  ///< From that space to the world.
  Camera camera;    ///< At rest.
  Motion camera_motion;
  std::vector<Actor> bodies;             ///< In the world.
  std::vector<std::size_t> layers;       ///< By body.
  std::vector<std::vector<bool>> meets;  ///< By two layers: whether their pairs matter.
  std::vector<double> times{0};
  std::optional<Body> probe;  ///< In the plane's space, over its origin.
  double tolerance = 10;
  double precision = 0;  ///< Of round outlines.
  Place place;

  [[nodiscard]] Body body_at(std::size_t body, double time) const {
    return {bodies[body].body.shape,
            plane.inverse() * bodies[body].motion.applied(bodies[body].body.transform, time)};
  }
  [[nodiscard]] Camera camera_at(double time) const;
  [[nodiscard]] bool matters(std::size_t a, std::size_t b) const {
    return meets.empty() || meets[layers[a]][layers[b]];
  }
};

}  // namespace hitcheck::projection
