#pragma once

#include <string>

namespace hitcheck {

/// A game's way of filling the time between two ticks.
struct TraceMethod {
  /// `blend` tests as many blended poses as the hit box has interpolation steps.
  enum class Type { blend, points, fixed_time, by_distance, sample_animation };
  std::string name;
  Type type = Type::blend;
  int count = 0;      ///< Of points, of samples per tick, or of steps if it stands for a `blend`.
  double amount = 0;  ///< A point's radius, or the seconds or centimetres of a step.
  int samples = 1;    ///< Points are swept through this many true poses in each tick.
};

/// What the game calls the settings that advice changes. Each is empty if that is not known.
struct FieldNames {
  std::string size;
  std::string count;
  int count_offset = 0;  ///< What the field holds, less the count.
};

}  // namespace hitcheck
