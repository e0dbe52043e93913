// A number of a scenario that a designer could turn.
#pragma once

#include <atomic>
#include <memory>
#include <string>
#include <vector>

namespace hitcheck {

/// Set by whichever thread first reads a number. Copies of the number share it.
using ReadMark = std::shared_ptr<std::atomic<bool>>;

struct Knob {
  std::vector<std::string> path;  ///< The keys with which a scenario sets it.
  double value = 0;
  bool is_whole = false;
  ReadMark was_read;  ///< Null for one that always counts.

  [[nodiscard]] bool counts() const { return !was_read || *was_read; }
};

}  // namespace hitcheck
