// A ray to the facet's middle either sees it or finds a triangle. That triangle's shadow is cut out
// of the facet, and the same is asked of each piece that is left.
#include "sight/sim/space/seen_point.h"

#include "sight/sim/space/shadow.h"

namespace hitcheck::sight {
namespace {

constexpr double sliver = 0.05;

/// Keeps the part of the facet for which `normal` gives at least `least`, and returns the rest.
Facet cut_off(Facet& facet, Vec3 origin, Vec3 normal, double least) {
  Facet inner;
  Facet outer;
  for (std::size_t i = 0; i < facet.size(); ++i) {
    const Vec3 next = facet[(i + 1) % facet.size()];
    const double here = dot(normal, facet[i] - origin) - least;
    const double there = dot(normal, next - origin) - least;
    (here >= 0 ? inner : outer).push_back(facet[i]);
    if ((here >= 0) == (there >= 0)) continue;
    inner.push_back(mix(facet[i], next, here / (here - there)));
    outer.push_back(inner.back());
  }
  facet = std::move(inner);
  return outer;
}

struct FacetSize {
  Vec3 middle;
  Vec3 reach;  // From there to the farthest corner.
  double area = 0;

  explicit FacetSize(const Facet& facet) {
    Vec3 normal;
    for (std::size_t i = 0; i < facet.size(); ++i) {
      middle = middle + (facet[i] - middle) / static_cast<double>(i + 1);
      if (i > 1) normal = normal + area_normal({facet[0], facet[i - 1], facet[i]});
    }
    area = length(normal) / 2;
    for (const Vec3 corner : facet) {
      if (dot(corner - middle, corner - middle) > dot(reach, reach)) reach = corner - middle;
    }
  }
};

}  // namespace

std::optional<Vec3> seen_point(const World& world, const FieldOfView& field, Facet facet) {
  const Vec3 eye = field.eye();
  std::vector<Facet> left;
  left.push_back(std::move(facet));
  while (!left.empty()) {
    Facet piece = std::move(left.back());
    left.pop_back();
    const FacetSize size(piece);
    const double margin = field.margin(size.middle);
    if (size.area <= sliver * length(size.reach) || margin > length(size.reach)) continue;
    const std::optional<RayHit> hit = world.between(eye, size.middle);
    if (!hit && margin <= 0) return size.middle;
    if (hit && hit->part < world.faces().size()) {
      const Shadow shadow(eye, world.faces()[hit->part].triangle);
      for (const Vec3 side : shadow.sides)
        left.push_back(cut_off(piece, eye, side, -1e-4 * length(side)));
      left.push_back(cut_off(piece, eye, shadow.back, shadow.depth));
      continue;
    }
    // A round body is convex, so it hides all that lies between the corners that it hides.
    if (hit && std::ranges::all_of(piece, [&](Vec3 corner) {
          return hides(world.round_of(hit->part), eye, corner);
        }))
      continue;
    left.push_back(cut_off(piece, size.middle, size.reach, 0));
    left.push_back(std::move(piece));
  }
  return std::nullopt;
}

}  // namespace hitcheck::sight
