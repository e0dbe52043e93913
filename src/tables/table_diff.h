// What differs between two tables in any formats, by row and field.
#pragma once

#include "tables/table.h"
#include "unreal/headers/schema.h"

namespace hitcheck {

/// One of the two is absent for a member or item that only the other table has.
struct CellChange {
  Field before;
  Field after;

  [[nodiscard]] std::string path() const { return (after ? after : before).path(); }
};

struct TableDiff {
  std::vector<Field> removed_rows;
  std::vector<Field> added_rows;
  std::vector<Field> removed_columns;  ///< The first use of each. Their cells are not compared.
  std::vector<Field> added_columns;
  std::vector<CellChange> changes;  ///< In the order of the second table.
  std::size_t unknown = 0;          ///< Values that could not be compared.

  [[nodiscard]] bool empty() const {
    return removed_rows.empty() && added_rows.empty() && removed_columns.empty() &&
           added_columns.empty() && changes.empty();
  }
};

/// `schema` may be null.
TableDiff diff_tables(const Table& before, const Table& after, const Schema* schema);

/// The first use of each column. A JSON row's name also fills a field of that name.
std::vector<Field> first_cells(const Table& table);

}  // namespace hitcheck
