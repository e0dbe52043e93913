// Unreal's rotators, and the quaternions that animation keys hold.
#pragma once

#include "geometry/transform.h"

namespace hitcheck {

/// Degrees. Positive yaw turns X toward Y, and positive pitch raises X.
struct Rotator {
  double pitch = 0;
  double yaw = 0;
  double roll = 0;
};

constexpr Rotator operator+(Rotator a, Rotator b) {
  return {a.pitch + b.pitch, a.yaw + b.yaw, a.roll + b.roll};
}
constexpr Rotator operator*(Rotator a, double k) {
  return {a.pitch * k, a.yaw * k, a.roll * k};
}
constexpr Rotator operator-(Rotator a, Rotator b) {
  return a + b * -1;
}

/// Each angle the short way round.
Rotator normalize_axis(Rotator turn);

/// An upper bound on the radians turned while each angle changes evenly by `turn`.
double radians_bound(Rotator turn);

Axes axes_of(Rotator rotator);

/// Pitch and yaw come from the X axis, then roll from the others. `axes` must be a rotation.
Rotator rotator_of(const Axes& axes);

struct Quat {
  Vec3 v;
  double w = 1;
};

constexpr Quat operator+(Quat a, Quat b) {
  return {a.v + b.v, a.w + b.w};
}
constexpr Quat operator-(Quat a, Quat b) {
  return {a.v - b.v, a.w - b.w};
}
constexpr Quat operator*(Quat a, double k) {
  return {a.v * k, a.w * k};
}
constexpr Quat operator/(Quat a, double k) {
  return {a.v / k, a.w / k};
}
constexpr double dot(Quat a, Quat b) {
  return dot(a.v, b.v) + a.w * b.w;
}
constexpr Quat operator*(Quat a, Quat b) {
  return {b.v * a.w + a.v * b.w + cross(a.v, b.v), a.w * b.w - dot(a.v, b.v)};
}

/// The same rotation, with the sign that makes the way from `to` the short one.
constexpr Quat nearer_sign(Quat rotation, Quat to) {
  return dot(rotation, to) < 0 ? rotation * -1 : rotation;
}

// These take unit quaternions.

constexpr Quat inverse(Quat rotation) {
  return {-rotation.v, rotation.w};
}

constexpr Vec3 rotated(Quat rotation, Vec3 vector) {
  const Vec3 twice = cross(rotation.v, vector) * 2;
  return vector + twice * rotation.w + cross(rotation.v, twice);
}

Axes axes_of(Quat rotation);
Quat quat_of(const Axes& axes);
inline Quat quat_of(Rotator rotator) {
  return quat_of(axes_of(rotator));
}

/// The degrees of the shortest turn from `a` to `b`.
double angle_between(Quat a, Quat b);

/// Turns from `a` to `b` the shortest way, at an even rate.
Quat slerp(Quat a, Quat b, double fraction);

}  // namespace hitcheck
