#include "melee/probe.h"

#include "physics/convex_distance.h"

namespace hitcheck::melee {

Convex volume_at(const HitBox& hit_box, const Pose& pose) {
  if (hit_box.detection == Detection::line) return Convex::swept_sphere(pose.start, pose.end, 0);
  if (hit_box.detection == Detection::sphere)
    return Convex::swept_sphere(pose.start, pose.end, hit_box.radius);
  const Vec3 centre = mix(pose.start, pose.end, 0.5);
  const Axes axes = axes_of(pose.rotation);
  if (hit_box.detection == Detection::box)
    return {.core = Convex::Core::cube, .transform = {axes.scaled(hit_box.extent), centre}};
  const Vec3 half = axes.z * Capsule{hit_box.radius, hit_box.half_height}.half_axis();
  return Convex::swept_sphere(centre - half, centre + half, hit_box.radius);
}

bool is_void(const HitBox& hit_box, const Pose& pose) {
  return hit_box.detection == Detection::line && pose.start == pose.end;
}

Probe::Probe(const HitBox& hit_box, const Body& target)
    : hit_box_(&hit_box), pieces_(convex_pieces(target)) {
  for (const Convex& piece : pieces_) bounds_.push_back(piece.bounds());
  if (hit_box.detection == Detection::box) reach_ = length(hit_box.extent);
  if (hit_box.detection == Detection::capsule)
    reach_ = Capsule{hit_box.radius, hit_box.half_height}.half_axis();
}

double Probe::gap(const Pose& pose, double depth) const {
  constexpr double far_enough =
      20;  // Beyond this, the distance between bounds is worth its saving.
  const Convex volume = volume_at(*hit_box_, pose);
  const auto exact = [&](const Convex& piece) {
    return depth > 0 ? signed_distance(volume, piece) : distance(volume, piece);
  };
  if (pieces_.size() == 1) return exact(pieces_.front()) + depth;
  const Aabb bounds = volume.bounds();
  double least = infinity;
  for (std::size_t i = 0; i < pieces_.size() && least + depth > 0; ++i) {
    const double at_least = bounds.distance_to(bounds_[i]);
    if (at_least <= std::max(least, 0.0))
      least = std::min(least, at_least > far_enough ? at_least : exact(pieces_[i]));
  }
  return least + depth;
}

}  // namespace hitcheck::melee
