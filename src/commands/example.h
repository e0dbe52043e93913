#pragma once

#include "commands/answer.h"

namespace hitcheck {

/// Writes the example game's `data` and `scenarios` into the folder, unless any of its files
/// exists.
Answer write_example(const std::filesystem::path& folder);

}  // namespace hitcheck
