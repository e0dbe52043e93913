#include "assets/fbx/sampled_frames.h"

namespace hitcheck::fbx {
namespace {

bool is_straight(const CurveKey& from, const CurveKey& to) {
  return from.join == Join::linear ||
         (from.value == to.value && from.out.slope == 0 && to.in.slope == 0);
}

}  // namespace

double read_frame_length(const Objects& objects) {
  // By the SDK's FbxTime::EMode. Mode 14 leaves the rate to another property.
  static constexpr std::array<double, 19> rates{30, 120,   100,   60,    50,    48,   30,
                                                30, 29.97, 29.97, 25,    24,    1000, 23.976,
                                                0,  96,    72,    59.94, 119.88};
  const Properties header(objects.file(), objects.settings());
  const double mode = header.number("TimeMode", 0);
  double rate = rates.at(mode >= 0 && mode < rates.size() ? static_cast<std::size_t>(mode) : 0);
  if (rate == 0) rate = header.number("CustomFrameRate", 0);
  return 1 / (rate > 0 ? rate : rates[0]);
}

std::optional<Interval> sampled_frame_at(std::span<const LayerChannel> rotation, double frame,
                                         double time) {
  std::optional<Interval> shared;  // Where no curve has a key.
  bool all_linear = true;
  bool leaps = false;
  const auto is_a_frame = [&](double seconds) { return std::abs(seconds / frame - 1) < 0.01; };
  for (const LayerChannel& over : rotation) {
    for (const CurvePtr& curve : over.channel.curves) {
      if (!curve) continue;
      const auto to = std::ranges::upper_bound(curve->keys, time, {}, &CurveKey::time);
      if (to == curve->keys.begin() || to == curve->keys.end()) continue;
      const CurveKey& from = *std::prev(to);
      const double change = std::abs(to->value - from.value);
      if (change > 0 && is_held(from.join)) return std::nullopt;
      all_linear = all_linear && is_straight(from, *to);
      leaps = leaps || (change >= 90 && is_a_frame(to->time - from.time));
      shared = shared ? Interval{std::max(shared->low, from.time), std::min(shared->high, to->time)}
                      : Interval{from.time, to->time};
    }
  }
  return shared && is_a_frame(shared->size()) && (all_linear || leaps) ? shared : std::nullopt;
}

}  // namespace hitcheck::fbx
