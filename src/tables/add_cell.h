// Puts a value that was written in Unreal's cell text into a table's document.
#pragma once

#include <functional>

#include "core/document.h"
#include "unreal/cell_text.h"

namespace hitcheck {

/// Adds the value at `slot`; a map becomes an object. `locate` turns the cell's offsets, asked in
/// rising order, into the file's.
void add_cell(Document& document, const CellValue& value, const Document::Slot& slot,
              const std::function<std::size_t(std::size_t)>& locate);

}  // namespace hitcheck
