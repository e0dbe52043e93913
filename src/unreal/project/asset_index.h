// What a project's Content folders hold. Paths are as the engine writes them, such as
// `/Game/Dir/Asset`, and ignore case.
#pragma once

#include <unordered_map>
#include <unordered_set>

#include "unreal/project/project_files.h"

namespace hitcheck {

class AssetIndex {
 public:
  explicit AssetIndex(std::span<const Mount> mounts);

  /// Whether the path starts at a Content folder that has assets, so that what is not found is
  /// missing.
  [[nodiscard]] bool covers(std::string_view path) const;
  /// Whether an asset, another file, or a folder with assets has this path.
  [[nodiscard]] bool has(std::string_view path) const;
  /// Null unless an asset has this path.
  [[nodiscard]] const fs::path* file_of(std::string_view package) const;
  /// By their paths, in lower case.
  [[nodiscard]] const std::unordered_map<std::string, fs::path>& files() const { return files_; }
  /// Whether there is a map, as in any checkout that the game can be run from.
  [[nodiscard]] bool has_maps() const { return has_maps_; }
  /// The paths of the assets with the same name, in any folder.
  [[nodiscard]] std::span<const std::string> namesakes_of(std::string_view package) const;
  /// The paths of the assets in the same folder.
  [[nodiscard]] std::span<const std::string> neighbours_of(std::string_view package) const;

 private:
  // Keys are in lower case.
  std::unordered_set<std::string> known_;
  std::unordered_map<std::string, fs::path> files_;
  std::unordered_map<std::string, std::vector<std::string>> by_name_;
  std::unordered_map<std::string, std::vector<std::string>> by_folder_;
  bool has_maps_ = false;
};

}  // namespace hitcheck
