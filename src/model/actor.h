#pragma once

#include <string>

#include "core/findings.h"
#include "geometry/shape.h"
#include "model/motion.h"

namespace hitcheck {

/// A named body, which may move.
struct Actor {
  std::string name;
  Body body;
  Place place;  ///< Where it is defined.
  Motion motion;

  [[nodiscard]] Body body_at(double time) const {
    return {body.shape, motion.applied(body.transform, time)};
  }
};

}  // namespace hitcheck
