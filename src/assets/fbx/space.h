// From the axes and the unit in an FBX file's header to engine space.
#pragma once

#include "assets/fbx/objects.h"
#include "geometry/rotation.h"

namespace hitcheck::fbx {

struct Space {
  Axes to_engine;   ///< Only swaps and reverses axes.
  double unit = 1;  ///< Centimetres.

  [[nodiscard]] bool mirrors() const { return to_engine.determinant() < 0; }
  [[nodiscard]] Vec3 point(Vec3 v) const { return to_engine * v * unit; }
  [[nodiscard]] Quat rotation(Quat q) const {
    return {to_engine * q.v * to_engine.determinant(), q.w};
  }
  /// A scale follows its axis, but not that axis's sign.
  [[nodiscard]] Vec3 scale(Vec3 s) const {
    return to_engine.scaled(s) * (to_engine.transposed() * Vec3{1, 1, 1});
  }
};

/// `unit` replaces the file's own. Throws InputError.
Space read_space(const Objects& objects, std::optional<double> unit);

}  // namespace hitcheck::fbx
