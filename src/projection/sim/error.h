// How far bodies are drawn from where they collide, and the camera that keeps that small.
#pragma once

#include "geometry/grid.h"
#include "projection/sim/input.h"

namespace hitcheck::projection {

/// The largest move of any landmark between the two views.
struct Error {
  double centimetres = 0;
  std::optional<double> pixels;
};

/// Nothing for a body that reaches the camera's height.
std::optional<Error> error_of(const Body& body, const Camera& camera);

struct ScreenMap {
  Grid cells;  ///< In pixels.
  std::string probe;
  std::vector<std::optional<Error>> errors;  ///< With the probe's footprint centred on each cell.
  Error worst;
};

struct CameraFix {
  Camera camera;
  double distance = 0;  ///< Along its axis, to the plane.
  bool keeps_tilt = true;
};

struct ProjectionErrors {
  std::vector<std::optional<Error>> bodies;  ///< At time 0.
  double worst =
      0;  ///< Over time, of the bodies on the screen, and of a given probe anywhere on it.
  ScreenMap screen;
  std::optional<CameraFix> fix;  ///< If `worst` is above the tolerance, and a camera can mend it.
};

ProjectionErrors measure_errors(const ProjectionInput& input, int jobs);

}  // namespace hitcheck::projection
