// Points and directions in engine space: centimetres; X forward, Y right, Z up.
#pragma once

#include <algorithm>
#include <cmath>

namespace hitcheck {

struct Vec2 {
  double x = 0;
  double y = 0;
  bool operator==(const Vec2&) const = default;
};

constexpr Vec2 operator+(Vec2 a, Vec2 b) {
  return {a.x + b.x, a.y + b.y};
}
constexpr Vec2 operator-(Vec2 a, Vec2 b) {
  return {a.x - b.x, a.y - b.y};
}
constexpr Vec2 operator*(Vec2 a, double k) {
  return {a.x * k, a.y * k};
}
constexpr Vec2 operator/(Vec2 a, double k) {
  return {a.x / k, a.y / k};
}
constexpr double dot(Vec2 a, Vec2 b) {
  return a.x * b.x + a.y * b.y;
}
constexpr double cross(Vec2 a, Vec2 b) {
  return a.x * b.y - a.y * b.x;
}
/// `a` turned a quarter turn, from X toward Y.
constexpr Vec2 perpendicular(Vec2 a) {
  return {-a.y, a.x};
}

struct Vec3 {
  double x = 0;
  double y = 0;
  double z = 0;
  bool operator==(const Vec3&) const = default;
  [[nodiscard]] constexpr Vec2 xy() const { return {x, y}; }
};

constexpr Vec3 operator+(Vec3 a, Vec3 b) {
  return {a.x + b.x, a.y + b.y, a.z + b.z};
}
constexpr Vec3 operator-(Vec3 a, Vec3 b) {
  return {a.x - b.x, a.y - b.y, a.z - b.z};
}
constexpr Vec3 operator-(Vec3 a) {
  return {-a.x, -a.y, -a.z};
}
constexpr Vec3 operator*(Vec3 a, double k) {
  return {a.x * k, a.y * k, a.z * k};
}
constexpr Vec3 operator/(Vec3 a, double k) {
  return {a.x / k, a.y / k, a.z / k};
}
constexpr double dot(Vec3 a, Vec3 b) {
  return a.x * b.x + a.y * b.y + a.z * b.z;
}
constexpr Vec3 cross(Vec3 a, Vec3 b) {
  return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
}
/// Axis by axis.
constexpr Vec3 scaled(Vec3 a, Vec3 by) {
  return {a.x * by.x, a.y * by.y, a.z * by.z};
}
inline Vec3 absolute(Vec3 a) {
  return {std::abs(a.x), std::abs(a.y), std::abs(a.z)};
}
constexpr Vec3 at_height(Vec2 point, double z) {
  return {point.x, point.y, z};
}
inline double largest_component(Vec3 a) {
  return std::max({std::abs(a.x), std::abs(a.y), std::abs(a.z)});
}

template <class Vector>
double length(Vector a) {
  return std::sqrt(dot(a, a));
}

/// The zero vector stays zero.
template <class Vector>
Vector normalized(Vector a) {
  const double size = length(a);
  return size > 0 ? a / size : Vector();
}

template <class Vector>
constexpr Vector mix(Vector a, Vector b, double fraction) {
  return a + (b - a) * fraction;
}

template <class Vector>
constexpr Vector nearest_on_segment(Vector point, Vector a, Vector b) {
  const double squared = dot(b - a, b - a);
  return squared > 0 ? mix(a, b, std::clamp(dot(point - a, b - a) / squared, 0.0, 1.0)) : a;
}

struct Segment2 {
  Vec2 a;
  Vec2 b;
};

/// The points `origin + direction * t`.
struct Ray {
  Vec3 origin;
  Vec3 direction;
  [[nodiscard]] constexpr Vec3 at(double t) const { return origin + direction * t; }
};

struct Interval {
  double low = 0;
  double high = 0;
  [[nodiscard]] constexpr double size() const { return high - low; }
  [[nodiscard]] constexpr bool holds(double value) const { return low <= value && value <= high; }
};

}  // namespace hitcheck
