// The threads that a long computation may use, and the one who waits for it.
#pragma once

#include <atomic>
#include <string_view>

#include "core/parallel.h"

namespace hitcheck::sight {

struct Work {
  int jobs = 1;
  /// Told what is being done, and what share of that is done. It may be empty.
  std::function<void(std::string_view, double)> progress;

  void report(std::string_view what, std::size_t done = 0, std::size_t total = 1) const {
    if (progress) progress(what, static_cast<double>(done) / static_cast<double>(total));
  }
};

}  // namespace hitcheck::sight
