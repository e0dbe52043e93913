// The intervals of time in which something holds, from samples. Each change between two samples is
// found by bisection.
#pragma once

#include <functional>
#include <span>
#include <vector>

#include "geometry/vector.h"

namespace hitcheck {

/// Every frame from 0, and `duration` itself.
std::vector<double> frame_times(double duration, double fps);

/// `frames` are the indices into `times`, in order, at which `holds` is true. Each start and end
/// between two frames is found to a microsecond.
std::vector<Interval> intervals_where(std::span<const double> times,
                                      std::span<const std::size_t> frames,
                                      const std::function<bool(double)>& holds);

/// The parts of `intervals` that lie in none of `others`. Both are in order.
std::vector<Interval> intervals_without(std::span<const Interval> intervals,
                                        std::span<const Interval> others);

/// Of a few evenly spread times, the one at which `size` is largest.
double worst_time(Interval interval, const std::function<double(double)>& size);

}  // namespace hitcheck
