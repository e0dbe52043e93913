// A value keyed over time, as glTF defines it: by steps, linearly with slerp for rotations, or as
// a cubic Hermite spline. Outside its keys it holds the nearest one.
#pragma once

#include <vector>

#include "geometry/rotation.h"

namespace hitcheck {

enum class Interpolation { linear, step, cubic };

/// Upper bounds that hold from one key to the next.
struct TrackBounds {
  double size = 0;     ///< Of the value's length.
  double largest = 0;  ///< Of a vector's components.
  double rate = 0;     ///< Of its change per second; radians for a rotation.
};

/// `Key` is Vec3 or Quat.
template <class Key>
struct Track {
  Interpolation interpolation = Interpolation::linear;
  std::vector<double> times;  ///< Never falling.
  std::vector<Key> values;    ///< One per time; if cubic, three: tangent in, value, tangent out.

  static Track constant(Key value) { return {Interpolation::step, {0}, {value}}; }

  [[nodiscard]] Key at(double time) const;

  /// For the stretch between keys that starts at or before `time`.
  [[nodiscard]] TrackBounds bounds_from(double time) const;
};

extern template struct Track<Vec3>;
extern template struct Track<Quat>;

}  // namespace hitcheck
