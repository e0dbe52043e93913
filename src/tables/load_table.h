#pragma once

#include "tables/table.h"

namespace hitcheck {

using TablePtr = std::shared_ptr<const Table>;

/// Whether the file's name is that of a format that `load_table` reads.
bool has_table_extension(const FileRef& file);

/// Throws InputError if the file is unreadable, damaged or no table.
TablePtr load_table(const FileRef& file);

}  // namespace hitcheck
