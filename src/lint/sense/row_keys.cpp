#include "lint/sense/row_keys.h"

#include <string_view>
#include <unordered_set>
#include <vector>

#include "core/numbers.h"
#include "lint/value_key.h"
#include "unreal/names.h"

namespace hitcheck::linting {

RowKeys::RowKeys(const Sheet& sheet, bool takes_names, const SheetColumn* id) {
  const auto add = [&](std::string_view text, const Row& row) {
    if (rows_.try_emplace(value_key(imported_name(text)), &row).second)
      spellings_.emplace_back(text);
  };
  if (id != nullptr) {
    for (const Field& cell : id->cells) add(id->text_of(cell), cell.row());
  }
  for (const Field& row : takes_names ? sheet.rows() : std::vector<Field>())
    add(row.row().name, row.row());
}

const Row* RowKeys::find(std::string_view text) const {
  const auto found = rows_.find(value_key(imported_name(text)));
  return found == rows_.end() ? nullptr : found->second;
}

RowKeys::Share RowKeys::share_of(const SheetColumn& column) const {
  Share share;
  std::unordered_set<std::string_view> seen;
  for (const Field& cell : column.cells) {
    const std::string_view text = column.text_of(cell);
    if (!seen.insert(text).second) continue;
    ++share.all;
    if (find(text) == nullptr) continue;
    ++share.found;
    if (!parse_number(text)) ++share.found_words;
  }
  return share;
}

}  // namespace hitcheck::linting
