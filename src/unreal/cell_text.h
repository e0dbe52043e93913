// Unreal's text for nested values (ExportText and ImportText), read by recursive descent:
// `(X=1,Y=2)` is a struct, `(1,2)` an array or set, and `(("Fire", 2),("Ice", 1))` a map.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace hitcheck {

inline constexpr int max_cell_nesting = 200;

/// Offsets count within the cell's text.
struct CellValue {
  enum class Kind { scalar, list, structure, map };
  Kind kind = Kind::scalar;
  std::size_t offset = 0;
  std::string text;
  std::optional<std::string> key;  ///< Of a member of a struct, or an entry of a map.
  std::size_t key_offset = 0;
  std::vector<CellValue> children;

  [[nodiscard]] bool is_struct() const { return kind == Kind::structure; }
};

/// Nothing unless the whole of `text` is one well-formed value in brackets.
std::optional<CellValue> parse_cell(std::string_view text);

/// The source string of `NSLOCTEXT("space", "key", "source")`, `LOCTEXT` or `INVTEXT`; other text
/// as it is.
std::string display_text(std::string_view text);

}  // namespace hitcheck
