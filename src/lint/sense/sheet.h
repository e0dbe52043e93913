#pragma once
// Rows of one layout, by column: a DataTable, all the data assets of one class, or one Blueprint.

#include <array>
#include <deque>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "core/text.h"
#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

/// A value with its number.
struct Amount {
  double number = 0;
  Field field;
};

/// One place in a row, at any depth, over all rows. The items of a list share a place.
struct SheetColumn {
  std::string path;  ///< As a team's rule writes it.
  std::vector<std::string>
      words;              ///< Of its own name, and for a map's keys or values of the map's.
  bool is_single = true;  ///< No list or map lies on the way to it.
  bool holds_keys = false;
  ColumnRole role = ColumnRole::none;
  bool is_given = false;  ///< The profile gives the role, so it is no guess.

  std::size_t positives = 0;
  std::array<Amount, 2> highest;  ///< Of those, the highest first.
  std::array<Amount, 2> lowest;
  std::vector<Amount> negatives;
  bool keeps_cells = false;
  std::vector<Field> cells;  ///< Those that hold anything but None, 0 and -1.

  [[nodiscard]] std::string_view text_of(const Field& cell) const {
    return trim(holds_keys ? cell.value().key() : cell.value().text());
  }
  [[nodiscard]] Place place_of(const Field& cell) const {
    return holds_keys ? cell.key_place() : cell.place();
  }
};

struct Sheet {
  std::vector<LintedTable*> tables;
  std::vector<std::string>
      subject;  ///< What its file's name, or its objects' class, says that it lists.
  std::deque<SheetColumn> columns;

  [[nodiscard]] const LintedTable& first() const { return *tables.front(); }
  [[nodiscard]] std::vector<Field> rows() const;
  /// The first column in this role; null if there is none.
  [[nodiscard]] const SheetColumn* column_for(ColumnRole role) const;
  [[nodiscard]] bool is_left_to_team(const SheetColumn& column) const;
};

/// Without their columns. Curves are left out.
std::vector<Sheet> sheets_of(const ProjectTables& tables);

/// Fills in the columns, in one pass. `keeps` chooses those that keep their cells, by their path
/// and words.
void survey_sheet(Sheet& sheet, const std::function<bool(const SheetColumn&)>& keeps);

}  // namespace hitcheck::linting
