#include "unreal/project/asset_index.h"

#include "core/text.h"

namespace hitcheck {
namespace {

std::string folder_key(std::string_view package) {
  return lower(package.substr(0, package.rfind('/')));
}

std::string name_key(std::string_view package) {
  return lower(package.substr(package.rfind('/') + 1));
}

std::span<const std::string> listed_under(
    const std::unordered_map<std::string, std::vector<std::string>>& lists,
    const std::string& key) {
  const auto found = lists.find(key);
  return found == lists.end() ? std::span<const std::string>() : found->second;
}

}  // namespace

AssetIndex::AssetIndex(std::span<const Mount> mounts) {
  for (const auto& [root, content] : mounts) {
    if (!is_folder(content)) continue;
    for (const FileRef& file :
         files_below({content, content}, [](const fs::path& /*folder*/) { return true; })) {
      std::string path = root + "/" + file.shown();
      known_.insert(lower(path));
      if (file.extension() != ".uasset" && file.extension() != ".umap") continue;
      has_maps_ = has_maps_ || file.extension() == ".umap";
      path.resize(path.rfind('.'));
      files_.emplace(lower(path), file.path);
      by_name_[name_key(path)].push_back(path);
      by_folder_[folder_key(path)].push_back(path);
      while (!path.empty() && known_.insert(lower(path)).second) path.resize(path.rfind('/'));
    }
  }
}

bool AssetIndex::covers(std::string_view path) const {
  const std::size_t end = path.find('/', 1);
  return end != std::string_view::npos && has(path.substr(0, end));
}

bool AssetIndex::has(std::string_view path) const {
  return known_.contains(lower(path));
}

const fs::path* AssetIndex::file_of(std::string_view package) const {
  const auto found = files_.find(lower(package));
  return found == files_.end() ? nullptr : &found->second;
}

std::span<const std::string> AssetIndex::namesakes_of(std::string_view package) const {
  return listed_under(by_name_, name_key(package));
}

std::span<const std::string> AssetIndex::neighbours_of(std::string_view package) const {
  return listed_under(by_folder_, folder_key(package));
}

}  // namespace hitcheck
