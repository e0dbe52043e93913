#include "tables/add_cell.h"

namespace hitcheck {

void add_cell(Document& document, const CellValue& value, const Document::Slot& slot,
              const std::function<std::size_t(std::size_t)>& locate) {
  if (value.kind == CellValue::Kind::scalar)
    return document.add_scalar(ValueKind::string, slot, value.text);
  document.open(value.kind == CellValue::Kind::list ? ValueKind::array : ValueKind::object, slot);
  for (const CellValue& child : value.children) {
    Document::Slot inner;
    if (child.key) {
      inner.key = document.intern(*child.key);
      inner.key_offset = locate(child.key_offset);
    }
    inner.offset = locate(child.offset);
    add_cell(document, child, inner, locate);
  }
  document.close();
}

}  // namespace hitcheck
