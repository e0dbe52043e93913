// The class of each of a project's assets, and what it refers to, from headers alone.
#pragma once

#include <algorithm>
#include <map>

#include "core/loader.h"

namespace hitcheck {

struct CatalogEntry {
  FileRef file;
  std::string class_name;  ///< Empty if it could not be read.
  std::optional<Finding> fault;
  bool has_notifies = false;
  bool traces_spheres = false;                 ///< Its graphs call a sphere trace.
  std::vector<std::string> component_classes;  ///< Of a Blueprint's own exports.
  std::vector<std::size_t> uses;               ///< The entries that it names.
  std::vector<std::size_t> used_by;

  [[nodiscard]] bool is_blueprint() const { return class_name.ends_with("Blueprint"); }
  [[nodiscard]] bool has_component(std::string_view type) const {
    return std::ranges::count(component_classes, type) > 0;
  }
};

class AssetCatalog {
 public:
  /// That of the project round a file or folder. Without a .uproject, a Content folder above or in
  /// it stands for one. Its files are shown from the root of `path`.
  static std::shared_ptr<const AssetCatalog> around(const Loader& loader, const FileRef& path);

  /// In order of path.
  [[nodiscard]] const std::vector<CatalogEntry>& entries() const { return entries_; }
  [[nodiscard]] std::optional<std::size_t> index_of(const FileRef& file) const;
  /// How many references lead from each entry to this one, for those that are up to `most` away.
  [[nodiscard]] std::map<std::size_t, int> users_of(std::size_t entry, int most) const;

 private:
  std::vector<CatalogEntry> entries_;
};

}  // namespace hitcheck
