// An Unreal project on disk: its headers and its assets.
#pragma once

#include <unordered_set>

#include "core/loader.h"
#include "unreal/headers/schema.h"

namespace hitcheck {

/// Every file below `folder`, except in the folders that Unreal and other tools generate.
std::vector<FileRef> project_files(const FileRef& folder);

/// The nearest folder at or above `folder` with a .uproject; failing that, with a .uplugin.
std::optional<fs::path> project_above(const fs::path& folder);

/// Those of the project's Source and Plugins folders that exist.
std::vector<fs::path> header_folders(const fs::path& project);

/// What /Game/ stands for in a table of `project`; without one, in a table below a Content folder.
/// A plugin on its own has none.
std::optional<fs::path> content_folder(const FileRef& table,
                                       const std::optional<fs::path>& project);

/// From every header in or at these paths.
Schema read_schema(const Loader& loader, std::span<const fs::path> paths);

/// What a Content folder holds. Paths are as the engine writes them: `/Game/Dir/Asset`.
class AssetIndex {
 public:
  explicit AssetIndex(const fs::path& content);

  [[nodiscard]] bool empty() const { return packages_.empty(); }
  /// Whether an asset or a folder has this path, in any case.
  [[nodiscard]] bool has(std::string_view path) const;
  /// The paths of the assets in the same folder, and of those with the same name elsewhere.
  [[nodiscard]] std::vector<std::string> relatives_of(std::string_view path) const;

 private:
  std::unordered_set<std::string> known_;  // In lower case.
  std::vector<std::string> packages_;
};

}  // namespace hitcheck
