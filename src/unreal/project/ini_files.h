// The settings in a project's ini files whose values are structs or lists, such as `+Key=(A="b")`.
#pragma once

#include "core/loader.h"
#include "unreal/cell_text.h"

namespace hitcheck {

struct IniEntry {
  std::string key;  ///< Without the `+` or `.` that adds to a list.
  CellValue value;

  /// The text of one of the value's members, in any case; empty if it has none.
  [[nodiscard]] std::string member(std::string_view name) const;
};

/// Of every ini file in or below these folders.
std::vector<std::string> ini_texts(const Loader& loader, std::span<const fs::path> folders);

/// From those files, without the lines that a later `-Key=` takes
/// away.
std::vector<IniEntry> read_ini_files(const Loader& loader, std::span<const fs::path> folders);

}  // namespace hitcheck
