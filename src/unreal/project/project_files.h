// Where an Unreal project keeps its files.
#pragma once

#include "core/loader.h"

namespace hitcheck {

/// Every file below `folder`, except in the folders that Unreal and other tools generate, and those
/// that `enter` declines. `skipped` is as for `files_below`.
std::vector<FileRef> project_files(const FileRef& folder,
                                   const std::function<bool(const fs::path&)>& enter = {},
                                   std::vector<Finding>* skipped = nullptr);

/// The project that `folder` belongs to: the nearest folder at or above it with a .uproject, else
/// with a .uplugin. Failing that, it is the project of its git checkout, if that holds just one
/// near its top.
std::optional<fs::path> project_above(const Loader& loader, const fs::path& folder);

/// The projects a few folders below `folder`, or else `folder` itself.
std::vector<FileRef> projects_in(const FileRef& folder);

/// A Content folder, and the root under which the engine mounts it, such as `/Game`.
struct Mount {
  std::string root;
  fs::path folder;
};

struct ProjectLayout {
  fs::path folder;               ///< Empty outside any project.
  std::vector<fs::path> code;    ///< C++ files, and folders of them.
  std::vector<fs::path> config;  ///< Folders of ini files.
  std::vector<Mount> mounts;
};

/// That of a project or a lone plugin, with the plugins in it.
ProjectLayout layout_of(const fs::path& project);

}  // namespace hitcheck
