#include "assets/fbx/curve.h"

#include <span>

namespace hitcheck::fbx {
namespace {

using Mode = Extrapolation::Mode;

/// De Casteljau's construction.
double bezier(double a, double b, double c, double d, double u) {
  const double middle = mix(b, c, u);
  return mix(mix(mix(a, b, u), middle, u), mix(middle, mix(c, d, u), u), u);
}

/// Weights make time a cubic of the parameter too. It never falls, so bisection inverts it.
double parameter_at(double fraction, double weight_out, double weight_in) {
  if (weight_out == Tangent::unweighted && weight_in == Tangent::unweighted) return fraction;
  Interval range{0, 1};
  for (int step = 0; step < 40; ++step) {
    const double middle = mix(range.low, range.high, 0.5);
    (bezier(0, weight_out, 1 - weight_in, 1, middle) < fraction ? range.low : range.high) = middle;
  }
  return range.low;
}

double within_keys(std::span<const CurveKey> keys, double time) {
  const auto next = std::ranges::upper_bound(keys, time, {}, &CurveKey::time);
  if (next == keys.begin()) return next->value;
  const CurveKey& from = *std::prev(next);
  if (next == keys.end() || time == from.time || from.join == Join::hold) return from.value;
  if (from.join == Join::hold_next) return next->value;
  const double span = next->time - from.time;
  const double fraction = (time - from.time) / span;
  if (from.join == Join::linear) return mix(from.value, next->value, fraction);
  return bezier(from.value, from.value + from.out.slope * from.out.weight * span,
                next->value - next->in.slope * next->in.weight * span, next->value,
                parameter_at(fraction, from.out.weight, next->in.weight));
}

bool cycles(const Extrapolation& side) {
  return side.mode != Mode::hold && side.mode != Mode::keep_slope && side.cycles > 0;
}

bool runs_backwards(const Extrapolation& side, double cycle) {
  return side.mode == Mode::mirror && std::floor(cycle / 2) != cycle / 2;
}

}  // namespace

// The keys are cycle 0, and the cycles before them are negative.
double Curve::at(double time) const {
  const Interval keyed = keyed_time();
  if (keyed.holds(time) || keyed.size() == 0) return within_keys(keys, time);
  const bool early = time < keyed.low;
  const Extrapolation& side = early ? before : after;
  const CurveKey& end = early ? keys.front() : keys.back();
  if (side.mode == Mode::keep_slope)
    return end.value + (early ? end.out : end.in).slope * (time - end.time);
  if (!cycles(side)) return end.value;

  const double position = (time - keyed.low) / keyed.size();
  const double cycle = std::clamp(std::floor(position), -side.cycles, side.cycles);
  const double fraction = std::clamp(position - cycle, 0.0, 1.0);
  const double gain = side.mode == Mode::accumulate ? keys.back().value - keys.front().value : 0;
  return gain * cycle +
         within_keys(keys, mix(keyed.low, keyed.high,
                               runs_backwards(side, cycle) ? 1 - fraction : fraction));
}

bool Curve::may_jump() const {
  const auto jumps = [](const CurveKey& from, const CurveKey& to) {
    return is_held(from.join) || from.time == to.time;
  };
  return cycles(before) || cycles(after) || std::ranges::adjacent_find(keys, jumps) != keys.end();
}

std::vector<double> Curve::corners(Interval span, KeyBudget& budget) const {
  const Interval keyed = keyed_time();
  const auto cycle_at = [&](double time) {
    if (keyed.size() == 0) return 0.0;
    return std::clamp(std::floor((time - keyed.low) / keyed.size()),
                      cycles(before) ? -before.cycles : 0, cycles(after) ? after.cycles : 0);
  };
  const double first = cycle_at(span.low);
  const double count = cycle_at(span.high) - first + 1;
  // Three curves make one track, whose keys are paid for again when they are made.
  budget.spend(count * static_cast<double>(keys.size()) / 3);
  std::vector<double> times{span.low, span.high};
  for (int i = 0; i < static_cast<int>(count); ++i) {
    const double cycle = first + i;
    const bool backwards = runs_backwards(cycle < 0 ? before : after, cycle);
    for (const CurveKey& key : keys) {
      const double time =
          (backwards ? keyed.low + keyed.high - key.time : key.time) + cycle * keyed.size();
      if (time > span.low && time < span.high) times.push_back(time);
    }
  }
  std::ranges::sort(times);
  return times;
}

}  // namespace hitcheck::fbx
