// The sizes of a ring sector, as a shape gives them and as a collider changes them.
#pragma once

#include "geometry/ring_sector.h"
#include "load/keys/takes.h"

namespace hitcheck {

struct ArcKeys {
  ObjectKeys* owner;
  Presence presence;
  Bounds angles;
  Words tags;

  Key<double> inner_radius{owner,
                           "inner_radius",
                           takes::centimetres(not_negative),
                           presence,
                           "Of the hollow. It is below the outer radius.",
                           tags};
  Key<double> outer_radius{owner,    "outer_radius", takes::centimetres(positive),
                           presence, "Of the rim.",  tags};
  Key<double> height{
      owner, "height", takes::centimetres(positive), presence, "The whole height, along Z.", tags};
  Key<double> angle{
      owner, "angle", takes::degrees(angles), presence, "The whole angle about Z, centred on +X.",
      tags};
  Key<int> segments{owner,
                    "segments",
                    takes::integer({.low = 1, .high = RingSector::most_segments}),
                    presence,
                    "How many convex prisms it is made of. Each must span less than 180°.",
                    tags};

  /// `arc`, with the sizes that the setting gives.
  [[nodiscard]] RingSector read(const Setting& setting, RingSector arc = {}) const;
};

/// Throws InputError, at `where`, if a piece would span 180° or more.
void check_segments(const RingSector& arc, const Setting& where);

}  // namespace hitcheck
