#include "unreal/project/project_files.h"

#include <algorithm>
#include <array>

#include "core/encoding.h"
#include "core/text.h"
#include "unreal/headers/cpp_header.h"

namespace hitcheck {

std::vector<FileRef> project_files(const FileRef& folder) {
  constexpr std::array<std::string_view, 5> generated{"binaries", "intermediate", "saved",
                                                      "deriveddatacache", "node_modules"};
  return files_below(folder, [&](const fs::path& inner) {
    return std::ranges::count(generated, lower(to_utf8(inner.filename()))) == 0;
  });
}

std::optional<fs::path> project_above(const fs::path& folder) {
  for (const std::string_view extension : {".uproject", ".uplugin"}) {
    for (fs::path at = folder; at != at.parent_path(); at = at.parent_path()) {
      if (holds_file_ending(at, extension)) return at;
    }
  }
  return std::nullopt;
}

std::vector<fs::path> header_folders(const fs::path& project) {
  std::vector<fs::path> folders{project / "Source", project / "Plugins"};
  std::erase_if(folders, [](const fs::path& folder) { return !is_folder(folder); });
  return folders;
}

std::optional<fs::path> content_folder(const FileRef& table,
                                       const std::optional<fs::path>& project) {
  if (project)
    return holds_file_ending(*project, ".uproject") ? std::optional(*project / "Content")
                                                    : std::nullopt;
  for (fs::path at = table.path.parent_path(); at != at.parent_path(); at = at.parent_path()) {
    if (at.filename() == "Content") return at;
    if (at == table.root) break;
  }
  return std::nullopt;
}

Schema read_schema(const Loader& loader, std::span<const fs::path> paths) {
  Declarations declared;
  for (const fs::path& path : paths) {
    const FileRef start{path, path.parent_path()};
    for (const FileRef& file : is_folder(path) ? project_files(start) : std::vector{start}) {
      if (file.extension() == ".h" || file.extension() == ".hpp")
        read_header(decode_text(loader.bytes(file)).text, declared);
    }
  }
  return Schema(std::move(declared));
}

AssetIndex::AssetIndex(const fs::path& content) {
  if (!is_folder(content)) return;
  for (const FileRef& file :
       files_below({content, content}, [](const fs::path& /*folder*/) { return true; })) {
    std::string path = "/Game/" + file.shown();
    known_.insert(lower(path));
    if (file.extension() != ".uasset" && file.extension() != ".umap") continue;
    path.resize(path.rfind('.'));
    packages_.push_back(path);
    while (!path.empty() && known_.insert(lower(path)).second) path.resize(path.rfind('/'));
  }
}

bool AssetIndex::has(std::string_view path) const {
  return known_.contains(lower(path));
}

std::vector<std::string> AssetIndex::relatives_of(std::string_view path) const {
  const std::size_t cut = path.rfind('/');
  std::vector<std::string> found;
  for (const std::string_view package : packages_) {
    const std::size_t own = package.rfind('/');
    if (equal_ignoring_case(package.substr(0, own), path.substr(0, cut)) ||
        equal_ignoring_case(package.substr(own), path.substr(cut)))
      found.emplace_back(package);
  }
  return found;
}

}  // namespace hitcheck
