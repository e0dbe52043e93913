// The layout of what `run` writes. Each file appears whole or not at all, and a report only after
// its pictures.
#pragma once

#include "hitcheck/report.h"
#include "report/analysis.h"

namespace hitcheck::batch {

/// `name`, changed as little as needed to be one folder's name on any system.
std::string folder_name(std::string_view name);

/// Also removes the files that an earlier report of this name listed and this one does not.
void write_report(const fs::path& out, const Report& report,
                  std::span<const Attachment> attachments);

void write_summary(const fs::path& out, const RunResult& result);

}  // namespace hitcheck::batch
