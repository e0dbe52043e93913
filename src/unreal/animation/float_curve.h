// A curve of one number, as FRichCurve and FMovieSceneFloatChannel evaluate it: constant, linear or
// a cubic Bézier from each key to the next, and held outside its keys.
#pragma once

#include <vector>

#include "unreal/package/byte_reader.h"
#include "unreal/package/property_value.h"

namespace hitcheck {

struct FloatCurve {
  enum class Mode : std::uint8_t { linear, constant, cubic };
  struct Key {
    double time = 0;
    double value = 0;
    double arrive = 0;  ///< The slopes.
    double leave = 0;
    Mode mode = Mode::linear;
  };

  std::vector<Key> keys;
  double fallback = 0;    ///< Its value if it has no keys.
  bool weighted = false;  ///< A tangent has a weight, which `at` leaves out.

  [[nodiscard]] double at(double time) const;
};

// These throw BadBytes.

/// Its times are seconds.
FloatCurve read_rich_curve(const StructValue& curve, double fallback);
/// Its times are frame numbers.
FloatCurve read_float_channel(ByteReader reader, double fallback);

}  // namespace hitcheck
