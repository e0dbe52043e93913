#include "unreal/package/asset_file.h"

#include <algorithm>
#include <utility>
#include <vector>

namespace hitcheck {

AssetFile::AssetFile(const Loader& files, const FileRef& source, std::string content,
                     fs::path place)
    : loader(files),
      file(source),
      home(std::move(place)),
      bytes(std::move(content)),
      package(Package::parse(bytes, source)) {}

std::optional<FileRef> AssetFile::file_of(std::string_view object_path) const {
  const std::string_view path = object_path.substr(0, object_path.find('.'));
  const std::size_t mount_end = path.find('/', 1);
  // A path from a file must not lead out of the project.
  if (!path.starts_with('/') || mount_end == std::string::npos ||
      path.find_first_of("\\:") != std::string::npos || path.find("//") != std::string::npos)
    return std::nullopt;
  const fs::path mount = path_from_utf8(path.substr(1, mount_end - 1));
  const fs::path inner = path_from_utf8(std::string(path.substr(mount_end + 1)) + ".uasset");
  std::vector<fs::path> candidates;
  for (fs::path at = home.parent_path(); at != at.parent_path(); at = at.parent_path()) {
    if (mount != "Game") candidates.push_back(at / "Plugins" / mount / "Content" / inner);
    if (at.filename() == "Content") candidates.push_back(at / inner);
  }
  candidates.push_back(home.parent_path() / inner.filename());
  const auto found = std::ranges::find_if(candidates, is_file);
  return found == candidates.end() ? std::nullopt : std::optional(FileRef{*found, file.root});
}

}  // namespace hitcheck
