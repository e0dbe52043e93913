#include "geometry/time_intervals.h"

namespace hitcheck {

std::vector<double> frame_times(double duration, double fps) {
  std::vector<double> times;
  for (int frame = 0; frame / fps < duration - 1e-9; ++frame) times.push_back(frame / fps);
  times.push_back(duration);
  return times;
}

std::vector<Interval> intervals_where(std::span<const double> times,
                                      std::span<const std::size_t> frames,
                                      const std::function<bool(double)>& holds) {
  const auto edge = [&](double inside, double outside) {
    while (std::abs(inside - outside) > 1e-6) {
      const double middle = mix(inside, outside, 0.5);
      (holds(middle) ? inside : outside) = middle;
    }
    return inside;
  };
  std::vector<Interval> intervals;
  for (std::size_t i = 0; i < frames.size(); ++i) {
    const std::size_t first = frames[i];
    while (i + 1 < frames.size() && frames[i + 1] == frames[i] + 1) ++i;
    const std::size_t last = frames[i];
    intervals.push_back({edge(times[first], times[first == 0 ? 0 : first - 1]),
                         edge(times[last], times[std::min(last + 1, times.size() - 1)])});
  }
  return intervals;
}

std::vector<Interval> intervals_without(std::span<const Interval> intervals,
                                        std::span<const Interval> others) {
  constexpr double unresolved = 4e-6;
  std::vector<Interval> left;
  for (Interval rest : intervals) {
    bool cut = false;
    for (const Interval other : others) {
      if (other.high < rest.low || other.low > rest.high) continue;
      if (other.low - rest.low > unresolved) left.push_back({rest.low, other.low});
      rest.low = other.high;
      cut = true;
    }
    if (!cut || rest.size() > unresolved) left.push_back(rest);
  }
  return left;
}

double worst_time(Interval interval, const std::function<double(double)>& size) {
  constexpr int samples = 12;
  if (interval.size() == 0) return interval.low;
  const double margin =
      std::min(2e-6, interval.size() / 2);  // The ends are only known to about this.
  std::pair worst(-1.0, interval.low);
  for (int i = 0; i <= samples; ++i) {
    const double time = mix(interval.low + margin, interval.high - margin, 1.0 * i / samples);
    worst = std::max(worst, {size(time), time});
  }
  return worst.second;
}

}  // namespace hitcheck
