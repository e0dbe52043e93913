// Reads back what `run` wrote.
#pragma once

#include "core/files.h"
#include "hitcheck/report.h"
#include "report/analysis.h"

namespace hitcheck::batch {

/// With each report's text in `json`. Throws InputError unless the folder holds a finished run.
RunResult read_saved_run(const fs::path& folder);

/// The pictures and other files of one of that run's reports.
std::vector<Attachment> read_attachments(const fs::path& folder, const Report& report);

}  // namespace hitcheck::batch
