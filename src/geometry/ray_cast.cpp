#include "geometry/ray_cast.h"

namespace hitcheck {
namespace {

using Span = std::optional<Interval>;

/// Where `start + step * t` is within `radius` of 0: a ball, a circle or, in one dimension, a slab.
Span within(Vec3 start, Vec3 step, double radius) {
  const double rate = dot(step, step);
  if (rate == 0) return length(start) <= radius ? Span({-infinity, infinity}) : std::nullopt;
  const double middle = -dot(start, step) / rate;
  const Vec3 nearest = start + step * middle;
  const double room = radius * radius - dot(nearest, nearest);
  if (room < 0) return std::nullopt;
  const double half = std::sqrt(room / rate);
  return Interval{middle - half, middle + half};
}

Span common(const Span& a, const Span& b) {
  if (!a || !b || a->low > b->high || b->low > a->high) return std::nullopt;
  return Interval{std::max(a->low, b->low), std::min(a->high, b->high)};
}

Span joined(const Span& a, const Span& b) {
  if (!a || !b) return a ? a : b;
  return Interval{std::min(a->low, b->low), std::max(a->high, b->high)};
}

}  // namespace

// Möller and Trumbore's test, with a little slack so that no ray slips between two neighbours.
std::optional<double> crossing(const Ray& line, const Triangle& triangle) {
  constexpr double slack = 1e-9;
  const Vec3 first = triangle[1] - triangle[0];
  const Vec3 second = triangle[2] - triangle[0];
  const Vec3 normal = cross(first, second);
  const double facing = -dot(line.direction, normal);
  if (facing * facing <= 1e-24 * dot(normal, normal)) return std::nullopt;
  const Vec3 offset = line.origin - triangle[0];
  const Vec3 moment = cross(offset, line.direction);
  const double u = dot(second, moment) / facing;
  const double v = -dot(first, moment) / facing;
  if (u < -slack || v < -slack || u + v > 1 + slack) return std::nullopt;
  return dot(offset, normal) / facing;
}

RoundBody::RoundBody(const Body& body)
    : centre_(body.transform.origin), to_local_(body.transform.axes.inverse()) {
  if (const auto* capsule = std::get_if<Capsule>(&body.shape)) {
    radius_ = capsule->radius;
    half_axis_ = capsule->half_axis();
    capped_ = true;
  } else {
    radius_ = std::get<Cylinder>(body.shape).radius;
    half_axis_ = std::get<Cylinder>(body.shape).half_height;
  }
}

std::optional<Interval> RoundBody::span(const Ray& line) const {
  const Vec3 start = to_local_ * (line.origin - centre_);
  const Vec3 step = to_local_ * line.direction;
  const Span straight = common(within(at_height(start.xy(), 0), at_height(step.xy(), 0), radius_),
                               within({0, 0, start.z}, {0, 0, step.z}, half_axis_));
  if (!capped_) return straight;
  const Vec3 tip{0, 0, half_axis_};
  return joined(straight,
                joined(within(start - tip, step, radius_), within(start + tip, step, radius_)));
}

Vec3 RoundBody::normal_at(Vec3 point) const {
  const Vec3 local = to_local_ * (point - centre_);
  Vec3 normal = at_height(local.xy(), 0);
  if (capped_) {
    normal.z = local.z - std::clamp(local.z, -half_axis_, half_axis_);
  } else if (std::abs(local.z) - half_axis_ > length(local.xy()) - radius_) {
    normal = {0, 0, local.z};
  }
  return normalized(to_local_.transposed() * normal);
}

}  // namespace hitcheck
