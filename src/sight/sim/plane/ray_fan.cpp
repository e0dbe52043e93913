#include "sight/sim/plane/ray_fan.h"

#include "geometry/trig.h"

namespace hitcheck::sight {
namespace {

bool agree(const FanRay& a, const FanRay& b) {
  if (!a.hit || !b.hit) return !a.hit && !b.hit;
  return a.hit->body == b.hit->body && largest_component(a.hit->normal - b.hit->normal) <= 1e-3;
}

/// Casts the rays of one sector.
struct Caster {
  const World& world;
  Vec3 eye;
  double range;
  std::optional<double> edge_threshold;
  Fan& fan;

  FanRay cast(double yaw, bool bisecting) {
    const Vec2 direction = sincos_degrees(yaw);
    const auto hit = world.cast({eye, at_height(direction, 0)}, range);
    return fan.rays.emplace_back(
        FanRay{yaw, direction * (hit ? hit->distance : range), hit, bisecting});
  }

  void find_edges(const FanRay& a, const FanRay& b) {
    if (!edge_threshold || agree(a, b)) return;
    const double yaw = (a.yaw + b.yaw) / 2;
    if (b.yaw - a.yaw <= *edge_threshold || yaw == a.yaw || yaw == b.yaw) {
      fan.rim.insert(fan.rim.end(), {a.end, b.end});
      return;
    }
    const FanRay middle = cast(yaw, true);
    find_edges(a, middle);
    find_edges(middle, b);
  }

  void sweep(double from, double to, int casts) {
    FanRay last;
    for (int i = 0; i < casts; ++i) {
      const FanRay ray = cast(from + (to - from) * i / (casts - 1), false);
      if (i > 0) find_edges(last, ray);
      fan.rim.push_back(ray.end);
      last = ray;
    }
  }
};

}  // namespace

StarRegion Fan::region() const {
  std::vector<StarRegion> triangles;
  for (std::size_t i = 1; i < rim.size(); ++i)
    triangles.push_back(bounded_by({rim[i - 1], rim[i]}, 0, 0));
  return union_of(std::move(triangles));
}

Fan cast_fan(const World& world, const Viewpoint& observer, const FanSettings& settings,
             EdgeFinding edges) {
  Fan fan;
  Caster caster{world, at_height(observer.eye.xy(), observer.plane()), observer.far_distance,
                edges == EdgeFinding::on ? std::optional(settings.edge_threshold) : std::nullopt,
                fan};
  const double half = observer.far_angle / 2;
  caster.sweep(observer.yaw - half, observer.yaw + half, settings.far_casts);
  if (observer.has_near_sector()) {
    caster.range = observer.near_distance;
    caster.sweep(observer.yaw + half, observer.yaw + 360 - half, settings.near_casts);
  }
  return fan;
}

}  // namespace hitcheck::sight
