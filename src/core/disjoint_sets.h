// Union-find with path halving.
#pragma once

#include <cstdint>
#include <numeric>
#include <vector>

namespace hitcheck {

class DisjointSets {
 public:
  explicit DisjointSets(std::size_t count) : parent_(count) {
    std::iota(parent_.begin(), parent_.end(), 0U);
  }

  std::uint32_t root(std::uint32_t item) {
    while (parent_[item] != item) item = parent_[item] = parent_[parent_[item]];
    return item;
  }
  void join(std::uint32_t a, std::uint32_t b) {
    const std::uint32_t target = root(b);
    parent_[root(a)] = target;
  }

 private:
  std::vector<std::uint32_t> parent_;
};

}  // namespace hitcheck
