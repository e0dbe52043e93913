#include "assets/fbx/tangents.h"

#include <optional>

namespace hitcheck::fbx {
namespace {

/// The straight line from a key to a neighbour.
struct Chord {
  double seconds = 0;
  double slope = 0;
};

/// A side has none at the end of the curve, or where two keys have the same time.
struct Chords {
  std::optional<Chord> in;
  std::optional<Chord> out;
};

Chords chords_at(std::span<const CurveKey> keys, std::size_t index) {
  const auto from = [&](std::size_t first) -> std::optional<Chord> {
    if (first + 1 >= keys.size() || keys[first].time == keys[first + 1].time) return std::nullopt;
    return Chord{keys[first + 1].time - keys[first].time,
                 chord_slope(keys[first], keys[first + 1])};
  };
  return {index == 0 ? std::nullopt : from(index - 1), from(index)};
}

/// Past 500%, a bias also steepens the slope by an amount of its own.
double steepening(double bias) {
  const double excess = std::max(std::abs(bias) - 500, 0.0);
  return excess * excess / 250;
}

/// A positive bias leans toward the chord out, and a negative one toward the chord in.
double inner_slope(Chord in, Chord out, double bias, AutoSlope rule) {
  // The line through the neighbours weighs each chord by its time. The other rule weighs them
  // alike.
  if (rule.ignores_time) return mix(in.slope, out.slope, out.seconds / (in.seconds + out.seconds));
  const double mean = (in.slope + out.slope) / 2;
  const double lean = (bias > 0 ? out.slope : in.slope) - mean;
  return mean + lean * std::abs(bias) / 100 +
         std::copysign(steepening(bias), std::abs(lean) > 1e-5 ? lean : bias);
}

/// The nearest slope at which a handle of that weight stays between the values at a chord's ends.
double within_chord(double slope, Chord chord, double weight) {
  const double steepest = weight > 0 ? chord.slope / weight : 0;
  return std::clamp(slope, std::min(steepest, 0.0), std::max(steepest, 0.0));
}

}  // namespace

double chord_slope(const CurveKey& from, const CurveKey& to) {
  return to.time > from.time ? (to.value - from.value) / (to.time - from.time) : 0;
}

void set_slopes(std::span<CurveKey> keys, std::size_t index, AutoSlope rule) {
  CurveKey& key = keys[index];
  const Chords chords = chords_at(keys, index);
  const auto is_level = [](const std::optional<Chord>& chord) {
    return chord && chord->slope == 0;
  };
  const auto slope_for = [&](double bias) {
    if (rule.flat_by_equal && (is_level(chords.in) || is_level(chords.out))) return 0.0;
    if (chords.in && chords.out) {
      const double slope = inner_slope(*chords.in, *chords.out, bias, rule);
      if (!rule.no_overshoot) return slope;
      return within_chord(within_chord(slope, *chords.in, key.in.weight), *chords.out,
                          key.out.weight);
    }
    const std::optional<Chord> only = chords.in ? chords.in : chords.out;
    if (!only || rule.no_overshoot) return 0.0;
    return only->slope + (rule.ignores_time ? 0 : std::copysign(steepening(bias), bias));
  };
  key.in.slope = slope_for(-key.in.slope);
  key.out.slope = slope_for(key.out.slope);
}

void set_slopes(std::span<CurveKey> keys, std::size_t index, TcbSlope rule) {
  const auto [in, out] = chords_at(keys, index);
  const double share = (1 - rule.tension) / (in && out ? 2 : 1);
  const double behind = in ? in->slope * share * (1 + rule.bias) : 0;
  const double ahead = out ? out->slope * share * (1 - rule.bias) : 0;
  const double kink = (behind - ahead) * rule.continuity;
  keys[index].in.slope = behind + ahead - kink;
  keys[index].out.slope = behind + ahead + kink;
}

}  // namespace hitcheck::fbx
