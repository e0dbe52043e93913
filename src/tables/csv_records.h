// CSV as Unreal splits it: a cell is quoted only if it starts with a quote, text after the closing
// quote joins the cell, nothing is trimmed, and CR, LF and CRLF each end a record.
#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace hitcheck {

struct CsvCell {
  std::size_t offset = 0;  ///< In the file.
  std::string_view raw;    ///< As written, with its quotes.

  [[nodiscard]] bool quoted() const { return raw.starts_with('"'); }
  /// The cell's text. It lies in the file if it can, and otherwise in `buffer`.
  [[nodiscard]] std::string_view text(std::string& buffer) const;
  [[nodiscard]] bool blank() const;
};

using CsvRecord = std::vector<CsvCell>;

class CsvReader {
 public:
  CsvReader(std::string_view text, char separator, std::size_t start = 0)
      : text_(text), separator_(separator), at_(start) {}

  /// Reads the next record that has any text. False at the end.
  bool next(CsvRecord& record);

  CsvCell read_cell();

  /// The offset of a quote that was never closed, once the reader has met it.
  [[nodiscard]] std::size_t unclosed_quote() const { return unclosed_; }

 private:
  std::string_view text_;
  char separator_;
  std::size_t at_;
  std::size_t unclosed_ = std::string_view::npos;
};

/// The number of cells up to the last that has text.
std::size_t filled_width(const CsvRecord& record);

}  // namespace hitcheck
