// A value keyed over time, as glTF defines it: by steps, linearly with slerp for rotations, or as
// a cubic Hermite spline; or as Unreal blends rotations. Outside its keys it holds the nearest one.
#pragma once

#include <vector>

#include "geometry/rotation.h"

namespace hitcheck {

/// `nlerp` is for rotations: linear in the quaternion, the short way, and then normalised. Its keys
/// need not be unit quaternions.
enum class Interpolation { linear, step, cubic, nlerp };

/// Upper bounds that hold from one key to the next.
struct TrackBounds {
  double size = 0;     ///< Of the value's length.
  double largest = 0;  ///< Of a vector's components.
  double rate = 0;     ///< Of its change per second; radians for a rotation.
  double spin_up = 0;  ///< Of the change of that rate per second, for `nlerp`.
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
