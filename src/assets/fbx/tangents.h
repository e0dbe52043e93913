// The slopes that a file leaves to its reader: automatic ones, and those of Kochanek and Bartels
// (1984). Autodesk does not publish the rule for automatic slopes. It is known from the ufbx
// project, which measured it on Maya's and MotionBuilder's exports.
#pragma once

#include <span>

#include "assets/fbx/curve.h"

namespace hitcheck::fbx {

struct AutoSlope {
  bool flat_by_equal = false;  ///< Flat if a neighbour has the same value.
  bool ignores_time = false;   ///< Parallel to the line through its neighbours.
  bool no_overshoot = false;   ///< No handle passes a neighbour's value.
};

struct TcbSlope {
  double tension = 0;
  double continuity = 0;
  double bias = 0;
};

// These set both slopes of `keys[index]`, from the times and values beside it.

/// Until then the slopes hold each side's bias, in percent.
void set_slopes(std::span<CurveKey> keys, std::size_t index, AutoSlope rule);
void set_slopes(std::span<CurveKey> keys, std::size_t index, TcbSlope rule);

/// Of the straight line between two keys, or 0 if they have the same time.
double chord_slope(const CurveKey& from, const CurveKey& to);

}  // namespace hitcheck::fbx
