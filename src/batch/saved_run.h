// Reads back what `run` wrote.
#pragma once

#include "core/files.h"
#include "hitcheck/report.h"

namespace hitcheck::batch {

/// With each report's text in `json`. Throws InputError unless the folder holds a finished run.
RunResult read_saved_run(const fs::path& folder);

}  // namespace hitcheck::batch
