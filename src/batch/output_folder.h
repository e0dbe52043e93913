// The layout of what `run` writes. A report's files are all written before any replaces an earlier
// one, and the summary exists only while the folder holds a finished run.
#pragma once

#include "core/platform.h"
#include "hitcheck/report.h"
#include "report/analysis.h"

namespace hitcheck::batch {

inline constexpr const char* report_file = "report.json";
inline constexpr const char* summary_file = "summary.json";

/// `name`, changed as little as needed to be one folder's name on any system.
std::string folder_name(std::string_view name);

/// The folder is one run's alone for as long as this lasts.
class OutputFolder {
 public:
  /// Removes an earlier run's summary and page. Throws InputError if they are someone else's files,
  /// or if another run is writing there.
  explicit OutputFolder(const fs::path& out);

  /// Also removes the files that an earlier report of this name listed and this one does not.
  void write_report(const Report& report, std::span<const Attachment> attachments) const;

  void finish(const std::string& page, const Json& summary) const;
  void finish(const RunResult& result) const;

 private:
  fs::path out_;
  FolderLock lock_;
};

}  // namespace hitcheck::batch
