// Finds and loads the tables that `curve` and `lookup` name.
#pragma once

#include "load/formula/table_data.h"

namespace hitcheck {

struct TableSearch {
  std::vector<Setting> given;  ///< Paths, each known by its key and by its file's name.
  std::vector<FileRef> near;   ///< Files beside which, and in whose projects, the rest are sought.
};

/// Gives each of the vocabulary's tables its rows. Throws InputError.
void load_formula_tables(Vocabulary& names, const TableSearch& search, TableData& data);

}  // namespace hitcheck
