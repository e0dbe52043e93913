// The gaps from one solid to many copies of another that differ only in X and Y, in closed form.
#pragma once

#include "geometry/convex.h"

namespace hitcheck {

struct Shifts {
  std::span<const double> x;
  std::span<const double> y;

  [[nodiscard]] Vec2 at(std::size_t index) const { return {x[index], y[index]}; }
};

/// Both give the same bits, since neither reorders nor fuses an operation.
enum class Instructions { plain, widest };

/// A swept sphere, or a box with no radius whose sides are perpendicular and not flat.
bool has_closed_form(const Convex& solid);

/// Lowers each of `gaps` to the gap from `solid` to `piece` moved by that shift. Where the cores
/// meet, that is minus the sum of the radii, and with `deep` also minus the depth of the cores'
/// overlap. Between two boxes it is always so, but a gap above 0 may be an underestimate.
void shifted_gaps(const Convex& solid, const Convex& piece, const Shifts& shifts, bool deep,
                  std::span<double> gaps, Instructions instructions = Instructions::widest);

}  // namespace hitcheck
