// Unreal's text for nested values: `(X=1,Y=2)` is a struct, `(1,2)` an array or set, and
// `(("Fire", 2),("Ice", 1))` a map.
#pragma once

#include <functional>
#include <optional>

#include "core/document.h"

namespace hitcheck {

/// Offsets count within the cell's text. A map is an object.
struct CellValue {
  ValueKind kind = ValueKind::string;
  std::size_t offset = 0;
  std::string text;
  std::optional<std::string> key;
  std::size_t key_offset = 0;
  std::vector<CellValue> children;
  bool is_struct = false;
};

/// Nothing unless the whole of `text` is one well-formed value in brackets.
std::optional<CellValue> parse_cell(std::string_view text);

/// Adds the value at `slot`. `locate` turns the cell's offsets, asked in rising order, into the
/// file's.
void add_cell(Document& document, const CellValue& value, const Document::Slot& slot,
              const std::function<std::size_t(std::size_t)>& locate);

/// The source string of `NSLOCTEXT("space", "key", "source")`, `LOCTEXT` or `INVTEXT`; other text
/// as it is.
std::string display_text(std::string_view text);

}  // namespace hitcheck
