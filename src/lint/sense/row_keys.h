#pragma once

#include <string>
#include <string_view>
#include <unordered_map>
#include <vector>

#include "lint/sense/sheet.h"

namespace hitcheck::linting {

/// The rows of a sheet by what other cells call them: their names, and the values of their ID
/// column.
class RowKeys {
 public:
  RowKeys(const Sheet& sheet, bool takes_names, const SheetColumn* id);

  /// Null if no row goes by this text.
  [[nodiscard]] const Row* find(std::string_view text) const;
  [[nodiscard]] const std::vector<std::string>& spellings() const { return spellings_; }

  /// Of the different values in a column: how many name a row, and how many there are.
  struct Share {
    std::size_t found = 0;
    std::size_t all = 0;
    std::size_t found_words =
        0;  ///< Those found that are no numbers, and so hardly match by chance.
  };
  [[nodiscard]] Share share_of(const SheetColumn& column) const;

 private:
  std::unordered_map<std::string, const Row*> rows_;
  std::vector<std::string> spellings_;
};

}  // namespace hitcheck::linting
