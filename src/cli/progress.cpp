#include "cli/progress.h"

#include <chrono>
#include <cmath>
#include <memory>
#include <mutex>

#include <fmt/core.h>

#include "core/platform.h"

namespace hitcheck::cli {

std::function<void(std::size_t, std::size_t)> terminal_progress() {
  if (!is_terminal(stderr)) return {};
  using Clock = std::chrono::steady_clock;
  return [start = Clock::now(), shown = Clock::time_point()](std::size_t done,
                                                             std::size_t total) mutable {
    const Clock::time_point now = Clock::now();
    if (done == 0) start = now;
    if (done > 1 && done < total && now - shown < std::chrono::milliseconds(100)) return;
    shown = now;
    std::string line = done == total ? "" : fmt::format("{} of {} scenarios", done, total);
    if (done > 0 && done < total) {
      const double left = std::chrono::duration<double>(now - start).count() *
                          static_cast<double>(total - done) / static_cast<double>(done);
      line += left < 90 ? fmt::format(", about {} s left", std::ceil(left))
                        : fmt::format(", about {} min left", std::round(left / 60));
    }
    fmt::print(stderr, "\r{:60}\r{}", "", line);
  };
}

std::function<void(std::string_view, double)> terminal_stage_progress() {
  if (!is_terminal(stderr)) return {};
  struct Shown {
    std::mutex mutex;
    std::string line;
  };
  return [shown = std::make_shared<Shown>()](std::string_view stage, double share) {
    std::string line =
        share > 0 ? fmt::format("{}: {}%", stage, std::floor(100 * share)) : std::string(stage);
    const std::scoped_lock lock(shown->mutex);
    if (line != shown->line) fmt::print(stderr, "\r{:60}\r{}", "", line);
    shown->line = std::move(line);
  };
}

}  // namespace hitcheck::cli
