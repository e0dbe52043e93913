#pragma once
// References between tables that nothing declares, and that names and values show.

#include <memory>
#include <span>
#include <vector>

#include "lint/sense/row_keys.h"

namespace hitcheck::linting {

/// A column whose values are, for the most part, the rows of a table.
struct ShownReference {
  const Sheet* from = nullptr;
  const SheetColumn* column = nullptr;
  const Sheet* to = nullptr;
  const SheetColumn* id =
      nullptr;  ///< The column of `to` that they match; null for its rows' names.
  std::shared_ptr<const RowKeys> keys;
  RowKeys::Share share;
  bool is_named = false;  ///< The column is named after that table, as ItemId is after DT_Item.
};

/// Among the columns that have kept their cells. Without `by_values`, only those that are named
/// after a table.
std::vector<ShownReference> shown_references(std::span<const Sheet> sheets, bool by_values);

}  // namespace hitcheck::linting
