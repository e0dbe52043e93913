#include "unreal/project/asset_catalog.h"

#include <set>

#include "core/add_unique.h"
#include "core/parallel.h"
#include "core/text.h"
#include "unreal/asset_file.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

std::vector<Mount> mounts_around(const Loader& loader, const fs::path& path) {
  const fs::path folder = is_folder(path) ? path : path.parent_path();
  std::vector<Mount> mounts = UnrealProject::around(loader, folder / "asset")->layout().mounts;
  const auto top =
      folder_above(folder, [](const fs::path& at) { return is_folder(at / "Content"); });
  if (mounts.empty()) mounts.push_back({"/Game", top ? *top / "Content" : folder});
  return mounts;
}

/// Gives the packages that it names.
std::vector<std::string> read_entry(const Loader& loader, CatalogEntry& entry) {
  std::vector<std::string> paths;
  entry.fault = fault_of(entry.file.place(), [&] {
    const Package package = Package::header_of(loader, entry.file);
    if (const PackageObject* object = main_export(package, entry.file))
      entry.class_name = object->class_name;
    entry.has_notifies = package.has_name("NotifyName");
    for (const PackageObject& object : package.exports()) {
      if (object.class_name.ends_with("Component"))
        add_unique(entry.component_classes, object.class_name);
    }
    for (const std::string& name : package.names()) {
      entry.traces_spheres = entry.traces_spheres || name.starts_with("SphereTrace");
      if (name.starts_with('/')) paths.emplace_back(package_of(name));
    }
    // An import's name may end in a number, which the list of names keeps apart.
    for (const PackageObject& object : package.imports()) {
      if (object.outer == 0) paths.push_back(object.name);
    }
  });
  return paths;
}

}  // namespace

std::shared_ptr<const AssetCatalog> AssetCatalog::around(const Loader& loader,
                                                         const FileRef& path) {
  const std::vector<Mount> mounts = mounts_around(loader, path.path);
  return loader.once<AssetCatalog>({mounts.front().folder, path.root}, "catalog", [&] {
    const AssetIndex index(mounts);
    std::set<fs::path> files;
    for (const auto& [package, file] : index.files()) {
      if (!package.starts_with("/game/__external") && file.extension() != ".umap")
        files.insert(file);
    }
    AssetCatalog catalog;
    std::vector<CatalogEntry>& entries = catalog.entries_;
    for (const fs::path& file : files) entries.push_back({{file, path.root}});
    parallel_for(entries.size(), resolve_jobs(0), [&](std::size_t i) {
      for (const std::string& package : read_entry(loader, entries[i])) {
        const fs::path* file = index.file_of(package);
        const auto used = file == nullptr ? std::nullopt : catalog.index_of({*file});
        if (used && *used != i) add_unique(entries[i].uses, *used);
      }
    });
    for (std::size_t i = 0; i < entries.size(); ++i) {
      for (const std::size_t used : entries[i].uses) entries[used].used_by.push_back(i);
    }
    return catalog;
  });
}

std::optional<std::size_t> AssetCatalog::index_of(const FileRef& file) const {
  const auto found = std::ranges::lower_bound(
      entries_, file.path, {},
      [](const CatalogEntry& entry) -> const fs::path& { return entry.file.path; });
  if (found == entries_.end() || found->file.path != file.path) return std::nullopt;
  return found - entries_.begin();
}

// A breadth-first search.
std::map<std::size_t, int> AssetCatalog::users_of(std::size_t entry, int most) const {
  std::map<std::size_t, int> distances{{entry, 0}};
  std::vector<std::size_t> queue{entry};
  for (std::size_t next = 0; next < queue.size() && distances[queue[next]] < most; ++next) {
    const std::size_t used = queue[next];
    for (const std::size_t user : entries_[used].used_by) {
      if (distances.emplace(user, distances[used] + 1).second) queue.push_back(user);
    }
  }
  return distances;
}

}  // namespace hitcheck
