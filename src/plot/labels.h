// Names on a map, placed so that none covers another or the thing that it names.
#pragma once

#include "plot/canvas.h"

namespace hitcheck {

struct Label {
  Rect subject;      ///< In pixels.
  std::string text;  ///< With none, it only keeps other labels off its subject.
  Colour colour = colours::ink;
};

/// Each label's box, in order, within `area`. An empty box if there is no room.
std::vector<Rect> place_labels(std::span<const Label> labels, const Rect& area);

/// Draws the labels for which there is room, earlier ones first, with a line to any that stands
/// off.
void draw_labels(Canvas& canvas, std::span<const Label> labels, const Rect& area);

}  // namespace hitcheck
