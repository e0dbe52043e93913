// Summaries of many trials, in memory that does not grow with their number.
#pragma once

#include <cstddef>
#include <span>
#include <vector>

namespace hitcheck {

/// A running mean and variance (Welford, 1962).
class Moments {
 public:
  void add(double value);

  [[nodiscard]] std::size_t count() const { return count_; }
  [[nodiscard]] double mean() const { return mean_; }
  /// Half the width of the mean's 95% interval, by Student's t. 0 for fewer than two values.
  [[nodiscard]] double ci95() const;

 private:
  std::size_t count_ = 0;
  double mean_ = 0;
  double squares_ = 0;
};

/// Percentiles are exact up to `capacity` different values. Past that, neighbours are merged, which
/// moves a percentile's rank by no more than about 4 / `capacity` of all values.
class Distribution {
 public:
  struct Cluster {
    double value = 0;
    double count = 0;
  };

  explicit Distribution(std::size_t capacity) : capacity_(capacity) {}

  void add(double value);
  /// Must follow the last `add`, before `percentile` and `clusters`.
  void settle();

  [[nodiscard]] const Moments& moments() const { return moments_; }
  [[nodiscard]] double min() const { return min_; }
  [[nodiscard]] double max() const { return max_; }
  /// Linear between ranks. There must be a value.
  [[nodiscard]] double percentile(double fraction) const;
  [[nodiscard]] std::span<const Cluster> clusters() const { return clusters_; }

 private:
  std::size_t capacity_;
  Moments moments_;
  double min_ = 0;
  double max_ = 0;
  std::vector<Cluster> clusters_;
  std::size_t settled_ = 0;
};

/// The factor on a 95% interval with which the largest of this many errors still lies within it
/// 95 times in 100 (Bonferroni).
double widening_for(std::size_t comparisons);

/// A share of trials with Wilson's 95% interval, which stays honest near 0 and 1.
struct Rate {
  Rate(std::size_t successes, std::size_t trials);
  [[nodiscard]] double ci95() const { return (high - low) / 2; }

  double mean;
  double low;
  double high;
};

}  // namespace hitcheck
