#include <algorithm>

#include <fmt/core.h>

#include "commands/answer.h"
#include "core/parallel.h"
#include "core/text.h"
#include "core/version.h"
#include "core/wording.h"
#include "lint/starter_config.h"

namespace hitcheck {
namespace {

/// Never over a file that is there.
Answer write_new(const fs::path& path, const std::string& content, const std::string& advice) {
  const std::string name = to_utf8(path);
  if (is_file(path))
    throw InputError(rules::unwritable_file, {.file = name}, "this file exists already",
                     "Edit it, or remove it first.");
  write_whole(path, content);
  return {Json::object({{"version", format_version}, {"written", name}}),
          fmt::format("Wrote {}. {}\n", printable(name), advice)};
}

}  // namespace

Answer init(const InitOptions& options) {
  const LintOptions& project = options.project;
  const fs::path given = project.paths.empty() ? fs::path(".") : project.paths.front();
  const FileRef folder = FileRef::from_argument(given, given);
  if (!is_folder(folder.path))
    throw InputError(rules::bad_argument, {.file = to_utf8(given)}, "this is not a folder",
                     "Name the repository's folder.");
  const linting::Config config = linting::load_config(project, {});
  const linting::TableSet set({&folder, 1}, config, resolve_jobs(project.jobs));
  const auto count = std::ranges::count_if(
      set.tables, [](const linting::LintedTable& entry) { return entry.table != nullptr; });
  return write_new(
      (given / linting::config_name).lexically_normal(),
      linting::starter_config(set, folder.path, config),
      fmt::format("It covers {}. Look it over, then run: hitcheck lint {}",
                  counted(static_cast<std::size_t>(count), "table"), printable(to_utf8(given))));
}

}  // namespace hitcheck
