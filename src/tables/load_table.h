// Reads a table from a file, in the format that its extension names.
#pragma once

#include "core/loader.h"
#include "tables/table.h"

namespace hitcheck {

using TablePtr = std::shared_ptr<const Table>;

struct TableOptions {
  std::string encoding;   ///< The code page of a file that is not Unicode.
  std::string key;        ///< The column or member with the row's name, if not the usual one.
  fs::path home;          ///< Where an asset lives in its project, if the file is a copy of it.
  bool any_name = false;  ///< The file may have a temporary name, so its content tells its format.
};

/// Whether the file's name is that of a format that `load_table` reads.
bool has_table_extension(const FileRef& file);

TablePtr empty_table();

/// Throws InputError if the file is unreadable, damaged or no table.
TablePtr load_table(const Loader& loader, const FileRef& file, const TableOptions& options = {});

}  // namespace hitcheck
