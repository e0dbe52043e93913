#include "hit/hit_volume.h"

namespace hitcheck {
namespace {

/// The farthest that turning can swing a point of the volume's core.
double turning_reach(const HitBox& hit_box) {
  if (hit_box.detection == Detection::box) return length(hit_box.extent);
  return hit_box.detection == Detection::capsule
             ? Capsule{hit_box.radius, hit_box.half_height}.half_axis()
             : 0;
}

}  // namespace

std::vector<Convex> HitVolume::pieces() const {
  if (shaped == nullptr) return {solid};
  std::vector<Convex> placed = shaped->shape->pieces;
  for (Convex& piece : placed) {
    piece.transform = Transform{axes, solid.transform.origin} * piece.transform;
    piece.radius += shaped->radius;
  }
  return placed;
}

HitVolume volume_at(const HitBox& hit_box, const Pose& pose) {
  if (hit_box.detection == Detection::line) return {Convex::swept_sphere(pose.start, pose.end, 0)};
  if (hit_box.detection == Detection::sphere)
    return {Convex::swept_sphere(pose.start, pose.end, hit_box.radius)};
  const Vec3 centre = mix(pose.start, pose.end, 0.5);
  const Axes axes = axes_of(pose.rotation);
  if (hit_box.detection == Detection::box) {
    return {{.core = Convex::Core::cube, .transform = {axes.scaled(hit_box.extent), centre}},
            hit_box.shape ? &hit_box : nullptr,
            axes};
  }
  const Vec3 half = axes.z * turning_reach(hit_box);
  return {Convex::swept_sphere(centre - half, centre + half, hit_box.radius)};
}

double volume_speed(const HitBox& hit_box, const VelocityBound& bound) {
  return bound.linear + bound.angular * turning_reach(hit_box);
}

Aabb blend_bounds(const HitBox& hit_box, const Pose& from, const Pose& to) {
  Aabb bounds = volume_at(hit_box, from).bounds();
  bounds.add(volume_at(hit_box, to).bounds());
  // A point that turns by at most a radians stays within a² / 8 of its reach from its own chord.
  const double turn = radians_bound(normalize_axis(to.rotation - from.rotation));
  return bounds.grown(turning_reach(hit_box) * std::min(turn * turn / 8, 2.0));
}

}  // namespace hitcheck
