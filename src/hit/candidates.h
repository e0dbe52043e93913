// The targets that a volume may touch, as a structure of arrays.
#pragma once

#include <algorithm>
#include <cstdint>
#include <span>
#include <vector>

#include "geometry/extent.h"

namespace hitcheck {

/// Bit i stands for a body's pieces whose index is i, modulo 64.
using PieceSet = std::uint64_t;
inline constexpr PieceSet all_pieces = ~PieceSet{0};

/// Some members of a batch, by their index in it. The arrays never shrink, so that reuse is free.
struct Candidates {
  std::size_t size = 0;
  std::vector<std::uint32_t> members;
  std::vector<double> x;
  std::vector<double> y;
  std::vector<double> gaps;
  /// Of members that are alike, the only pieces that are measured, and those that were then near.
  PieceSet pieces = all_pieces;
  PieceSet near = all_pieces;

  void clear_for(std::size_t most) {
    size = 0;
    if (members.size() >= most) return;
    members.resize(most);
    for (std::vector<double>* values : {&x, &y, &gaps}) values->resize(most);
  }

  /// Its gaps, each set to infinity.
  std::span<double> unmeasured() {
    std::fill_n(gaps.begin(), size, infinity);
    return std::span(gaps).first(size);
  }

  /// Without a branch, as which members stay cannot be predicted.
  void add_if(bool wanted, std::size_t member, Vec2 at) {
    members[size] = static_cast<std::uint32_t>(member);
    x[size] = at.x;
    y[size] = at.y;
    size += static_cast<std::size_t>(wanted);
  }

  /// Becomes those of `from`, which may be itself, whose position in it `keep` accepts.
  template <class Keep>
  void select(const Candidates& from, Keep keep) {
    const std::size_t count = from.size;
    clear_for(count);
    for (std::size_t i = 0; i < count; ++i)
      add_if(keep(i), from.members[i], {from.x[i], from.y[i]});
  }
};

}  // namespace hitcheck
