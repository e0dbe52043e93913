// How a spreadsheet happened to save a table: its separator, where the header is, and how each
// column writes its values. All of it is judged from the whole file, not cell by cell.
#pragma once

#include <optional>

#include "tables/csv_records.h"

namespace hitcheck {

struct CsvColumn {
  bool used = false;           ///< Some row has text in it.
  bool decimal_comma = false;  ///< Numbers such as `1,5`.
  bool numeric = false;        ///< All its text could be numbers, in some country's spelling.
  bool bracketed = false;      ///< Most of its text is in brackets, as structs and lists are.
};

struct CsvLayout {
  char separator = ',';
  CsvRecord header;                ///< Empty if the file has no text.
  bool has_preamble = false;       ///< A title or a `sep=` line comes before the header.
  std::vector<CsvColumn> columns;  ///< One for each cell of the header.
};

CsvLayout detect_csv_layout(std::string_view text);

/// `1234.5` for `1234,5` or `1.234,5`; nothing for other text.
std::optional<std::string> with_decimal_point(std::string_view text);

/// Whether `mark` could be setting off thousands, as in `1,000`.
bool could_be_grouped(std::string_view text, char mark);

}  // namespace hitcheck
