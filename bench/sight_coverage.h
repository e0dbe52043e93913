#pragma once

#include "core/files.h"
#include "core/json.h"
#include "sight/sim/observer.h"

namespace hitcheck::bench {

/// Adds the figures for coverage and patrols to `result`. Throws if the two sides disagree.
void compare_coverage(const fs::path& shared, std::span<const sight::Viewpoint> eyes, Json& result);

}  // namespace hitcheck::bench
