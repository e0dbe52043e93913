#include "load/scene/read_arc.h"

#include <fmt/core.h>

#include "core/numbers.h"

namespace hitcheck {

RingSector ArcKeys::read(const Setting& setting, RingSector arc) const {
  const auto take = [&](const auto& key, auto& size) {
    size = presence.is_required ? key.of(setting) : key.value_or(setting, size);
  };
  take(inner_radius, arc.inner);
  take(outer_radius, arc.outer);
  take(height, arc.height);
  take(angle, arc.angle);
  take(segments, arc.segments);
  if (arc.inner >= arc.outer) {
    inner_radius.in(setting).value_or(setting).fail(
        fmt::format("the inner radius, {}, must be below the outer one, {}", shortest(arc.inner),
                    shortest(arc.outer)),
        "Lower it, or raise outer_radius.");
  }
  check_segments(arc, segments.in(setting).value_or(setting));
  return arc;
}

void check_segments(const RingSector& arc, const Setting& where) {
  if (arc.piece_angle() < 180) return;
  where.fail(fmt::format("each piece would span {}°, and must span less than 180°",
                         rounded(arc.piece_angle())),
             fmt::format("Use at least {} segments.", static_cast<int>(arc.angle / 180) + 1));
}

}  // namespace hitcheck
