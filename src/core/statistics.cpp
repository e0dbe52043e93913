#include "core/statistics.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace hitcheck {
namespace {

constexpr double normal_975 = 1.959963984540054;

/// Beyond the table, Fisher's expansion (Abramowitz and Stegun, 26.7.5) is within 0.00002.
double student_975(std::size_t freedom) {
  constexpr std::array table{12.706205, 4.302653, 3.182446, 2.776445,
                             2.570582,  2.446912, 2.364624, 2.306004};
  if (freedom <= table.size()) return table[freedom - 1];
  constexpr double z = normal_975;
  constexpr double q = z * z;
  constexpr std::array terms{(q + 1) / 4, ((5 * q + 16) * q + 3) / 96,
                             (((3 * q + 19) * q + 17) * q - 15) / 384,
                             ((((79 * q + 776) * q + 1482) * q - 1920) * q - 945) / 92160};
  const auto n = static_cast<double>(freedom);
  return z * (1 + (terms[0] + (terms[1] + (terms[2] + terms[3] / n) / n) / n) / n);
}

}  // namespace

double widening_for(std::size_t comparisons) {
  const double allowed = 0.05 / static_cast<double>(std::max<std::size_t>(comparisons, 1));
  int hundredths = 100;
  while (std::erfc(hundredths / 100.0 * normal_975 / std::sqrt(2.0)) > allowed * 1.001)
    ++hundredths;
  return hundredths / 100.0;
}

void Moments::add(double value) {
  const double step = value - mean_;
  mean_ += step / static_cast<double>(++count_);
  squares_ += step * (value - mean_);
}

double Moments::ci95() const {
  if (count_ < 2) return 0;
  const auto n = static_cast<double>(count_);
  return student_975(count_ - 1) * std::sqrt(squares_ / (n - 1) / n);
}

void Distribution::add(double value) {
  min_ = moments_.count() == 0 ? value : std::min(min_, value);
  max_ = moments_.count() == 0 ? value : std::max(max_, value);
  moments_.add(value);
  clusters_.push_back({value, 1});
  if (clusters_.size() - settled_ > std::max<std::size_t>(settled_ / 2, 64)) settle();
}

void Distribution::settle() {
  const auto join_neighbours = [&](double largest) {
    std::size_t kept = 0;
    for (const Cluster next : std::span(clusters_).subspan(1)) {
      Cluster& last = clusters_[kept];
      if (next.value != last.value && last.count + next.count > largest) {
        clusters_[++kept] = next;
        continue;
      }
      last.count += next.count;
      last.value += (next.value - last.value) * next.count / last.count;
    }
    clusters_.resize(kept + 1);
  };
  if (clusters_.empty()) return;
  std::ranges::stable_sort(clusters_, {}, &Cluster::value);
  join_neighbours(0);
  if (clusters_.size() > capacity_)
    join_neighbours(4 * static_cast<double>(moments_.count()) / static_cast<double>(capacity_));
  settled_ = clusters_.size();
}

double Distribution::percentile(double fraction) const {
  const auto at_rank = [&](double rank) {
    for (const Cluster& cluster : clusters_) {
      rank -= cluster.count;
      if (rank < 0) return cluster.value;
    }
    return max_;
  };
  const double rank = fraction * static_cast<double>(moments_.count() - 1);
  const double below = std::floor(rank);
  return at_rank(below) + (rank - below) * (at_rank(below + 1) - at_rank(below));
}

Rate::Rate(std::size_t successes, std::size_t trials)
    : mean(static_cast<double>(successes) / static_cast<double>(trials)) {
  const double pull = normal_975 * normal_975 / static_cast<double>(trials);
  const double centre = (mean + pull / 2) / (1 + pull);
  const double half = std::sqrt(mean * (1 - mean) * pull + pull * pull / 4) / (1 + pull);
  low = successes == 0 ? 0 : centre - half;
  high = successes == trials ? 1 : centre + half;
}

}  // namespace hitcheck
