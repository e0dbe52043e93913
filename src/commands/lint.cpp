#include <algorithm>

#include "hitcheck/hitcheck.h"
#include "lint/min_max.h"
#include "tables/load_table.h"

namespace hitcheck {
namespace {

enum class Found { by_name, by_search };

void lint_file(const FileRef& file, Found found, LintResult& result) {
  const auto fault = fault_of(file.place(), [&] {
    const TablePtr table = load_table(file);
    result.tables.push_back({file.shown(), table->rows().size()});
    std::ranges::copy(table->findings(), std::back_inserter(result.findings));
    linting::check_min_max(*table, result.findings);
  });
  if (fault && (found == Found::by_name || fault->rule != rules::not_a_table.id))
    result.findings.push_back(*fault);
}

void lint_argument(const FileRef& argument, LintResult& result) {
  if (!is_folder(argument.path)) return lint_file(argument, Found::by_name, result);
  for (const FileRef& file :
       files_below(argument, [](const fs::path& /*folder*/) { return true; })) {
    if (has_table_extension(file)) lint_file(file, Found::by_search, result);
  }
}

}  // namespace

LintResult lint(const LintOptions& options) {
  LintResult result;
  for (const fs::path& path : options.paths) {
    if (auto fault = fault_of(
            {}, [&] { lint_argument(FileRef::from_argument(path, options.root), result); })) {
      result.findings.push_back(std::move(*fault));
      result.complete = false;
    }
  }
  if (result.tables.empty() && result.findings.empty()) {
    result.findings.push_back(make_finding(rules::bad_argument, {}, "no table was found",
                                           "Point hitcheck at DataTables exported as JSON."));
    result.complete = false;
  }
  return result;
}

}  // namespace hitcheck
