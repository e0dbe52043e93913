#include "unreal/project/project_files.h"

#include <algorithm>
#include <array>

#include "core/text.h"

namespace hitcheck {
namespace {

bool is_generated(const fs::path& folder) {
  constexpr std::array<std::string_view, 5> generated{"binaries", "intermediate", "saved",
                                                      "deriveddatacache", "node_modules"};
  return std::ranges::count(generated, lower(to_utf8(folder.filename()))) > 0;
}

/// The files with this ending, at most `depth` folders down. A folder that has one is searched no
/// deeper.
std::vector<FileRef> descriptors_below(const fs::path& top, std::string_view ending,
                                       std::ptrdiff_t depth) {
  FoldersWithEnding holders(ending);
  std::vector<Finding> skipped;  // Whoever searches those folders for files reports them.
  std::vector<FileRef> files = project_files(
      {top, top},
      [&](const fs::path& folder) {
        return std::distance(folder.begin(), folder.end()) -
                       std::distance(top.begin(), top.end()) <=
                   depth &&
               !holders.includes(folder.parent_path());
      },
      &skipped);
  std::erase_if(files, [&](const FileRef& file) { return file.extension() != ending; });
  return files;
}

/// Each folder is listed once, however many tables lie in or below it.
std::optional<fs::path> descriptor_above(const Loader& loader, const fs::path& folder,
                                         const std::string& ending) {
  return folder_above(folder, [&](const fs::path& at) {
    return *loader.once<bool>({at, {}}, "holds " + ending,
                              [&] { return holds_file_ending(at, ending); });
  });
}

}  // namespace

std::vector<FileRef> project_files(const FileRef& folder,
                                   const std::function<bool(const fs::path&)>& enter,
                                   std::vector<Finding>* skipped) {
  return files_below(
      folder,
      [&](const fs::path& inner) { return !is_generated(inner) && (!enter || enter(inner)); },
      skipped);
}

std::optional<fs::path> project_above(const Loader& loader, const fs::path& folder) {
  using Found = std::optional<fs::path>;
  return *loader.once<Found>({folder, {}}, "project above", [&]() -> Found {
    for (const char* ending : {".uproject", ".uplugin"}) {
      if (auto found = descriptor_above(loader, folder, ending)) return found;
    }
    const auto top = repository_above(folder);
    if (!top) return std::nullopt;
    return *loader.once<Found>({*top, {}}, "only project", [&] {
      const std::vector<FileRef> projects = descriptors_below(*top, ".uproject", 2);
      return projects.size() == 1 ? Found(projects.front().path.parent_path()) : std::nullopt;
    });
  });
}

std::vector<FileRef> projects_in(const FileRef& folder) {
  std::vector<FileRef> projects;
  for (const FileRef& file : descriptors_below(folder.path, ".uproject", 3)) {
    if (projects.empty() || projects.back().path != file.path.parent_path())
      projects.push_back({file.path.parent_path(), folder.root});
  }
  return projects.empty() ? std::vector{folder} : projects;
}

ProjectLayout layout_of(const fs::path& project) {
  ProjectLayout layout{project, {project / "Source", project / "Plugins"}, {project / "Config"}};
  if (holds_file_ending(project, ".uproject"))
    layout.mounts.push_back({"/Game", project / "Content"});
  const fs::path plugins = layout.mounts.empty() ? project : project / "Plugins";
  for (const FileRef& plugin :
       is_folder(plugins) ? descriptors_below(plugins, ".uplugin", 4) : std::vector<FileRef>()) {
    layout.mounts.push_back({"/" + plugin.stem(), plugin.path.parent_path() / "Content"});
    if (plugin.path.parent_path() != project)
      layout.config.push_back(plugin.path.parent_path() / "Config");
  }
  for (auto* folders : {&layout.code, &layout.config})
    std::erase_if(*folders, std::not_fn(is_folder));
  return layout;
}

}  // namespace hitcheck
