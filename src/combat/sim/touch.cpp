#include "combat/sim/touch.h"

#include "physics/convex_distance.h"

namespace hitcheck::combat {

double gap_to(std::span<const Convex> pieces, const Transform& place, const Convex& volume) {
  double least = infinity;
  for (const Convex& piece : pieces) least = std::min(least, distance(volume, piece.moved(place)));
  return least;
}

bool touches(const Convex& volume, const FighterState& body) {
  return gap_to(body.is.hurtbox.pieces, body.stance.transform, volume) <= touching;
}

bool touches_weak_point(const Convex& volume, const FighterState& body) {
  const Hurtbox& hurtbox = body.is.hurtbox;
  return gap_to(std::span(hurtbox.pieces).subspan(hurtbox.weak_from), body.stance.transform,
                volume) <= touching;
}

double entry_into(const Trace& trace, const FighterState& body) {
  if (touches(trace.volume(0), body)) return 0;
  const double whole = length(trace.to - trace.from);
  Interval entry{0, 1};
  for (int halving = 0; halving < 50 && entry.size() * whole > 1e-6; ++halving) {
    const double middle = mix(entry.low, entry.high, 0.5);
    (touches(trace.volume(middle), body) ? entry.high : entry.low) = middle;
  }
  return entry.high;
}

bool enters_weak_point(const Trace& trace, double entry, const FighterState& body) {
  constexpr double skin = 1;  // So that a weak point that is flush with the surface counts.
  const Vec3 end = mix(trace.from, trace.to, entry) + normalized(trace.to - trace.from) * skin;
  return touches_weak_point(Convex::swept_sphere(trace.from, end, trace.radius), body);
}

}  // namespace hitcheck::combat
