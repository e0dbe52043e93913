#include "commands/diff_tables.h"
#include "core/files.h"

namespace hitcheck {

Answer diff(const DiffOptions& options) {
  if (options.for_git) return diff_for_git(options);
  if (options.paths.size() != 2)
    throw InputError(rules::bad_argument, {}, "diff compares two things",
                     "Give the old one, then the new one.");
  return diff_table_files(options);
}

}  // namespace hitcheck
