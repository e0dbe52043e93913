#include "model/float_curve.h"

#include <algorithm>

#include "geometry/vector.h"

namespace hitcheck {

double FloatCurve::at(double time) const {
  if (keys.empty()) return fallback;
  const auto to = std::ranges::upper_bound(keys, time, {}, &Key::time);
  if (to == keys.begin()) return to->value;
  const Key& from = *std::prev(to);
  if (to == keys.end() || from.mode == Mode::constant) return from.value;
  const double span = to->time - from.time;
  const double share = (time - from.time) / span;
  if (from.mode != Mode::cubic) return mix(from.value, to->value, share);
  const double second = from.value + from.leave * span / 3;
  const double third = to->value - to->arrive * span / 3;
  const double middle = mix(second, third, share);
  return mix(mix(mix(from.value, second, share), middle, share),
             mix(middle, mix(third, to->value, share), share), share);
}

}  // namespace hitcheck
