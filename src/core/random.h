#pragma once

#include <cstdint>

namespace hitcheck {

/// SplitMix64 (Steele, Lea and Flood, 2014). Unlike the standard distributions it gives the same
/// numbers everywhere. Each (seed, stream) pair starts at an unrelated point of the sequence.
class Random {
 public:
  explicit Random(std::uint64_t seed, std::uint64_t stream = 0) : state_(mix(mix(seed) + stream)) {}

  std::uint64_t bits() { return mix(state_ += 0x9E3779B97F4A7C15U); }

  /// From `low` up to, but not including, `high`.
  double uniform(double low = 0, double high = 1) {
    return low + (high - low) * static_cast<double>(bits() >> 11U) * 0x1p-53;
  }

  /// From 0 to `count` - 1.
  std::uint64_t below(std::uint64_t count) { return bits() % count; }

 private:
  static std::uint64_t mix(std::uint64_t z) {
    z = (z ^ z >> 30U) * 0xBF58476D1CE4E5B9U;
    z = (z ^ z >> 27U) * 0x94D049BB133111EBU;
    return z ^ z >> 31U;
  }

  std::uint64_t state_;
};

}  // namespace hitcheck
