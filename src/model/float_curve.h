// A curve of one number, as FRichCurve and FMovieSceneFloatChannel evaluate it: constant, linear or
// a cubic Bézier from each key to the next, and held outside its keys.
#pragma once

#include <cstdint>
#include <vector>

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

}  // namespace hitcheck
