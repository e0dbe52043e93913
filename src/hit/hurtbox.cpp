#include "hit/hurtbox.h"

#include <algorithm>
#include <span>

#include "geometry/polygon.h"
#include "physics/convex_distance.h"

namespace hitcheck {
namespace {

double gap_to(std::span<const Convex> pieces, const Transform& place, const Convex& solid) {
  double least = infinity;
  for (const Convex& piece : pieces) least = std::min(least, distance(solid, piece.moved(place)));
  return least;
}

double gap_to(std::span<const Convex> pieces, const Transform& place, const HitVolume& volume) {
  return volume.least_gap([&](const Convex& solid) { return gap_to(pieces, place, solid); });
}

}  // namespace

Hurtbox::Hurtbox(std::vector<Body> parts)
    : bodies(std::move(parts)), bounds(bounds_of(bodies.front())) {
  const Rect own = bounds.footprint();
  radius = std::max({-own.low.x, -own.low.y, own.high.x, own.high.y});
  for (const Body& body : bodies) {
    std::ranges::copy(convex_pieces(body), std::back_inserter(pieces));
    if (&body == &bodies.front()) weak_from = pieces.size();
    for (const Vec2 corner : corners_of(bounds_of(body).footprint()))
      extent = std::max(extent, length(corner));
  }
}

double Hurtbox::gap(const Transform& place, const HitVolume& volume) const {
  return gap_to(pieces, place, volume);
}

bool Hurtbox::touches(const Transform& place, const HitVolume& volume) const {
  return gap(place, volume) <= touching;
}

bool Hurtbox::touches_weak_point(const Transform& place, const HitVolume& volume) const {
  return gap_to(std::span(pieces).subspan(weak_from), place, volume) <= touching;
}

double Hurtbox::entry_of(const Transform& place, const Trace& trace) const {
  if (touches(place, {trace.volume(0)})) return 0;
  const double whole = length(trace.to - trace.from);
  Interval entry{0, 1};
  for (int halving = 0; halving < 50 && entry.size() * whole > 1e-6; ++halving) {
    const double middle = mix(entry.low, entry.high, 0.5);
    (touches(place, {trace.volume(middle)}) ? entry.high : entry.low) = middle;
  }
  return entry.high;
}

bool Hurtbox::enters_weak_point(const Transform& place, const Trace& trace, double entry) const {
  constexpr double skin = 1;  // So that a weak point that is flush with the surface counts.
  const Vec3 end = mix(trace.from, trace.to, entry) + normalized(trace.to - trace.from) * skin;
  return touches_weak_point(place, {Convex::swept_sphere(trace.from, end, trace.radius)});
}

}  // namespace hitcheck
