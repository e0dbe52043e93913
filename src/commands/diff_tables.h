#pragma once

#include "commands/answer.h"

namespace hitcheck {

Answer diff_table_files(const DiffOptions& options);

/// As git's external diff driver, which must not fail for a file that is no table.
Answer diff_for_git(const DiffOptions& options);

}  // namespace hitcheck
