#include "model/track.h"

#include <array>

#include "geometry/trig.h"

namespace hitcheck {
namespace {

/// The part of a track between two keys, as the control points of a cubic Bézier curve.
template <class Key>
struct Stretch {
  std::array<Key, 4> points;
  double start = 0;
  double duration = 0;  // 0 where the value is held.

  [[nodiscard]] Key curve_at(double fraction) const {
    std::array<Key, 4> left = points;
    for (std::size_t count = 3; count > 0; --count) {
      for (std::size_t i = 0; i < count; ++i) left[i] = mix(left[i], left[i + 1], fraction);
    }
    return left[0];
  }

  /// The curve's derivative lies in the hull of the differences of its control points.
  [[nodiscard]] double curve_rate() const {
    return 3 / duration *
           std::max({length(points[1] - points[0]), length(points[2] - points[1]),
                     length(points[3] - points[2])});
  }
};

Vec3 near_side(Vec3 value, Vec3 /*of*/) {
  return value;
}
Quat near_side(Quat value, Quat of) {
  return nearer_sign(value, of);
}

template <class Key>
Stretch<Key> stretch_at(const Track<Key>& track, double time) {
  const bool cubic = track.interpolation == Interpolation::cubic;
  const auto value = [&](std::size_t key) { return track.values[cubic ? 3 * key + 1 : key]; };
  const auto next =
      static_cast<std::size_t>(std::ranges::upper_bound(track.times, time) - track.times.begin());
  const Key from = value(next == 0 ? 0 : next - 1);
  if (next == 0 || next == track.times.size() || track.interpolation == Interpolation::step) {
    return {{from, from, from, from}};
  }
  const Key to =
      track.interpolation == Interpolation::nlerp ? near_side(value(next), from) : value(next);
  const double start = track.times[next - 1];
  const double duration = track.times[next] - start;
  if (!cubic) return {{from, from, to, to}, start, duration};
  return {{from, from + track.values[3 * next - 1] * (duration / 3),
           to - track.values[3 * next] * (duration / 3), to},
          start,
          duration};
}

Vec3 blend(Vec3 a, Vec3 b, double fraction) {
  return mix(a, b, fraction);
}
Quat blend(Quat a, Quat b, double fraction) {
  return slerp(a, b, fraction);
}

Vec3 finished(Vec3 value) {
  return value;
}
Quat finished(Quat value) {
  return length(value) > 0 ? normalized(value) : Quat();
}

double change(Vec3 a, Vec3 b) {
  return length(b - a);
}
double change(Quat a, Quat b) {
  return to_radians(angle_between(a, b));
}

double cubic_rate(const Stretch<Vec3>& stretch) {
  return stretch.curve_rate();
}

/// Normalising speeds the turn up where the curve's quaternion is short.
double cubic_rate(const Stretch<Quat>& stretch) {
  constexpr int samples = 64;
  double shortest = 1;
  for (int i = 0; i <= samples; ++i)
    shortest = std::min(shortest, length(stretch.curve_at(1.0 * i / samples)));
  shortest -= stretch.curve_rate() * stretch.duration / (2 * samples);
  return 2 * stretch.curve_rate() / std::max(shortest, 1e-3);
}

/// A point that runs evenly along a line sweeps equal areas in equal times, so its angle changes
/// fastest where it is nearest to the origin. A rotation turns by twice that angle.
template <class Key>
void bound_nlerp(const Stretch<Key>& stretch, TrackBounds& bounds) {
  const Key from = stretch.points[0];
  const Key change = stretch.points[3] - from;
  const double area = length(from) * length(change - from * (dot(from, change) / dot(from, from)));
  const double nearest = length(nearest_on_segment(from * 0, from, stretch.points[3]));
  bounds.rate = 2 * area / (nearest * nearest * stretch.duration);
  bounds.spin_up = 2 * bounds.rate * length(change) / (nearest * stretch.duration);
}

}  // namespace

template <class Key>
Key Track<Key>::at(double time) const {
  const Stretch<Key> stretch = stretch_at(*this, time);
  const double fraction = stretch.duration == 0 ? 0 : (time - stretch.start) / stretch.duration;
  if (interpolation == Interpolation::nlerp)
    return finished(mix(stretch.points[0], stretch.points[3], fraction));
  if (stretch.duration == 0) return stretch.points[0];
  return interpolation == Interpolation::cubic
             ? finished(stretch.curve_at(fraction))
             : blend(stretch.points[0], stretch.points[3], fraction);
}

template <class Key>
TrackBounds Track<Key>::bounds_from(double time) const {
  const Stretch<Key> stretch = stretch_at(*this, time);
  TrackBounds bounds;
  for (const Key point : stretch.points) {
    bounds.size = std::max(bounds.size, length(point));
    if constexpr (std::is_same_v<Key, Vec3>)
      bounds.largest = std::max(bounds.largest, largest_component(point));
  }
  if (stretch.duration > 0 && interpolation == Interpolation::nlerp) {
    bound_nlerp(stretch, bounds);
  } else if (stretch.duration > 0) {
    bounds.rate = interpolation == Interpolation::cubic
                      ? cubic_rate(stretch)
                      : change(stretch.points[0], stretch.points[3]) / stretch.duration;
  }
  return bounds;
}

template struct Track<Vec3>;
template struct Track<Quat>;

}  // namespace hitcheck
