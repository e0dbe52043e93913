#include "batch/studies/crossings.h"

#include <utility>

#include "core/numbers.h"

namespace hitcheck::batch {
namespace {

constexpr int scan_steps = 12;
constexpr std::size_t most_probes = 160;
// As shares of the range: how closely an exact crossing is found, and the edge of a gap or of
// noise.
constexpr double fine = 1e-6;
constexpr double coarse = 1.0 / 400;

/// -1, 0 or 1. With `in_noise`, 0 is all that the interval holds.
int side_of(Estimate result, double target, bool in_noise) {
  const double slack = 1e-9 * std::max(std::abs(target), 1.0) + (in_noise ? result.ci95 : 0);
  return static_cast<int>(result.value > target + slack) -
         static_cast<int>(result.value < target - slack);
}

/// How near two neighbours must come, as a share of the range.
double closeness(const std::optional<Estimate>& a, const std::optional<Estimate>& b,
                 double target) {
  if (!a || !b) return a || b ? coarse : 1;
  const bool crosses = side_of(*a, target, false) != side_of(*b, target, false);
  if (side_of(*a, target, true) == side_of(*b, target, true)) return crosses ? coarse : 1;
  return crosses ? fine : coarse;
}

/// The number in the range that is shortest to write.
double neatest(Interval range) {
  const double middle = (range.low + range.high) / 2;
  if (range.holds(0)) return 0;
  for (int digits = 1; digits < 15; ++digits) {
    if (range.holds(to_digits(middle, digits))) return to_digits(middle, digits);
  }
  return middle;
}

struct CurvePoint {
  double setting;
  Estimate result;
};

double interpolated(const CurvePoint& a, const CurvePoint& b, double target) {
  return mix(a.setting, b.setting, (target - a.result.value) / (b.result.value - a.result.value));
}

Crossing crossing_between(const CurvePoint& a, const CurvePoint& b, const CrossingSearch& search,
                          double whole_rise) {
  const Interval range{a.setting, b.setting};
  const double exact = interpolated(a, b, search.target);
  const Interval jump{a.result.value, b.result.value};
  if (search.is_whole) return {std::round(exact), range, jump};
  if (std::abs(jump.size()) > 1e-3 * whole_rise) return {neatest(range), range, jump};
  return {to_digits(exact, 8), range};
}

/// The points from `first` to `last` lie within noise of the target.
Crossing crossing_within(std::span<const CurvePoint> points, std::size_t first, std::size_t last,
                         const CrossingSearch& search, double whole_rise) {
  const Interval range{points[first].setting, points[last].setting};
  const auto side = [&](std::size_t i) { return side_of(points[i].result, search.target, false); };
  std::vector<double> found;
  for (std::size_t i = first; i <= last; ++i) {
    if (side(i) == 0) found.push_back(points[i].setting);
    if (i > first && side(i) * side(i - 1) < 0)
      found.push_back(interpolated(points[i - 1], points[i], search.target));
  }
  for (const std::size_t edge : {first, last + 1}) {
    if (!found.empty() || edge == 0 || edge == points.size() || side(edge - 1) == side(edge))
      continue;
    Crossing crossing = crossing_between(points[edge - 1], points[edge], search, whole_rise);
    crossing.range = {std::min(range.low, crossing.range.low),
                      std::max(range.high, crossing.range.high)};
    return crossing;
  }
  if (found.empty()) found = {range.low, range.high};
  const double middle = (found.front() + found.back()) / 2;
  const double leeway = std::min({range.size() / 8, middle - range.low, range.high - middle});
  return {search.is_whole ? std::round(middle) : neatest({middle - leeway, middle + leeway}),
          range};
}

/// Of a stretch with no gap.
void add_crossings(std::span<const CurvePoint> points, const CrossingSearch& search,
                   double whole_rise, std::vector<Crossing>& found) {
  const auto side = [&](std::size_t i, double widening) {
    return side_of({points[i].result.value, widening * points[i].result.ci95}, search.target, true);
  };
  for (std::size_t i = 0; i < points.size(); ++i) {
    if (i > 0 && side(i - 1, 1) * side(i, 1) < 0)
      found.push_back(crossing_between(points[i - 1], points[i], search, whole_rise));
    if (side(i, 1) != 0) continue;
    // Noise takes a curve just out of the band and back, which makes no second solution.
    const std::size_t first = i;
    for (std::size_t next = i; next < points.size() && side(next, 2) == 0; ++next) {
      if (side(next, 1) == 0) i = next;
    }
    found.push_back(crossing_within(points, first, i, search, whole_rise));
  }
}

}  // namespace

ResultCurve CrossingSearch::scan() const {
  ResultCurve curve;
  const auto probe = [&](double setting) {
    const double value = is_whole ? std::round(setting) : setting;
    if (curve.contains(value) || !between.holds(value)) return false;
    curve[value] = result_at(value);
    return true;
  };
  for (int step = 0; step <= scan_steps; ++step)
    probe(step == scan_steps ? between.high
                             : mix(between.low, between.high, 1.0 * step / scan_steps));
  for (bool probed = true; probed && curve.size() < most_probes && curve.size() > 1;) {
    probed = false;
    for (auto low = curve.begin(), high = std::next(low); high != curve.end(); low = high++) {
      if (high->first - low->first > closeness(low->second, high->second, target) * between.size())
        probed = probe((low->first + high->first) / 2) || probed;
    }
  }
  return curve;
}

std::vector<Crossing> CrossingSearch::crossings(const ResultCurve& curve) const {
  Interval results{infinity, -infinity};
  for (const auto& [setting, result] : curve) {
    if (result)
      results = {std::min(results.low, result->value), std::max(results.high, result->value)};
  }
  std::vector<Crossing> found;
  std::vector<CurvePoint> stretch;
  for (const auto& [setting, result] : curve) {
    if (result) stretch.push_back({setting, *result});
    if (!result || setting == curve.rbegin()->first)
      add_crossings(std::exchange(stretch, {}), *this, results.size(), found);
  }
  return found;
}

}  // namespace hitcheck::batch
