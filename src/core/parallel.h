#pragma once

#include <cstddef>
#include <functional>

namespace hitcheck {

/// `requested`, or for 0 the number of processors.
int resolve_jobs(int requested);

/// Calls `task(0)` to `task(count - 1)` on up to `jobs` threads. Each task writes to its own slot,
/// so that results do not depend on the order. Rethrows the exception of the lowest index.
void parallel_for(std::size_t count, int jobs, const std::function<void(std::size_t)>& task);

}  // namespace hitcheck
