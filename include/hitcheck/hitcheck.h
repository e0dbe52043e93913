// The library behind the hitcheck command. Bad input never throws: it comes back as a finding.
// Options may gain members in later releases, so set them by name.
#pragma once

#include <cstdint>
#include <filesystem>
#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "hitcheck/report.h"

#if !defined(_WIN32)
#define HITCHECK_API [[gnu::visibility("default")]]
#elif defined(HITCHECK_VERSION)  // Defined only while the library itself is built.
#define HITCHECK_API __declspec(dllexport)
#else
#define HITCHECK_API
#endif

namespace hitcheck {

struct LintOptions {
  std::vector<std::filesystem::path> paths;  ///< Tables, and folders to search.
  std::filesystem::path root;                ///< Of the paths in findings; found if empty.
  int jobs = 0;                              ///< Threads; 0 for one per processor.
  std::filesystem::path config;  ///< By default the nearest hitcheck.json above the paths.
  std::vector<std::filesystem::path> headers;  ///< By default those of each table's project.
  std::filesystem::path montages;
  std::filesystem::path baseline;  ///< Findings listed in this file are left out.
  bool update_baseline = false;    ///< Lists the present findings in it first.
  std::string encoding;            ///< The code page of tables that are not Unicode.
};

HITCHECK_API LintResult lint(const LintOptions& options);

struct RunOptions {
  std::vector<std::filesystem::path> paths;  ///< Scenarios, and folders to search.
  std::filesystem::path out;                 ///< Nothing is written if this is empty.
  std::filesystem::path root;
  int jobs = 0;
  std::optional<std::uint64_t> seed;   ///< In place of each scenario's own.
  std::vector<std::string> overrides;  ///< Each `path/to/key=value`.
  bool images = true;
  std::string encoding;
  std::optional<Shard> shard;  ///< Runs only this part of the scenarios.
  /// Called with how many scenarios are done and how many there are; from any thread, but never
  /// from two at once.
  std::function<void(std::size_t, std::size_t)> progress;
  /// Where only one scenario runs: called with what it is doing, and what share of that is done.
  /// It may be called from several threads at once.
  std::function<void(std::string_view, double)> stage_progress;
};

HITCHECK_API RunResult run(const RunOptions& options);

}  // namespace hitcheck
