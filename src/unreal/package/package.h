// The header of an uncooked Unreal package (FPackageFileSummary and its tables): its versions, and
// its names, imports and exports.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <vector>

#include "core/loader.h"
#include "unreal/package/byte_reader.h"
#include "unreal/package/custom_versions.h"

namespace hitcheck {

namespace rules {
inline constexpr Rule cooked_asset{"cooked-asset", Severity::error};
inline constexpr Rule unsupported_asset{"unsupported-asset-version", Severity::error};
inline constexpr Rule damaged_asset{"damaged-asset", Severity::error};
}  // namespace rules

/// A package begins and ends with it.
inline constexpr std::string_view package_tag = "\xC1\x83\x2A\x9E";

/// The object versions at which the layout changes. Those of UE5 count on from 1000.
enum class Since {
  oldest_known = 397,
  struct_guid_in_tag = 441,
  compatible_version = 444,
  gatherable_text = 459,
  bsp_without_zones = 473,
  export_is_asset = 485,
  array_inner_tag = 500,
  property_guid_in_tag = 503,
  name_hashes = 504,
  preload_dependencies = 507,
  template_index = 508,
  set_and_map_in_tag = 509,
  searchable_names = 510,
  wide_export_sizes = 511,
  soft_object_path = 514,
  localization_id = 516,
  package_owner = 518,
  import_package_name = 520,
  newest_ue4 = 522,
  referenced_names = 1001,
  payload_toc = 1002,
  optional_imports = 1003,
  large_world = 1004,
  no_export_guid = 1005,
  inherited_exports = 1006,
  top_level_asset_path = 1007,
  soft_path_list = 1008,
  script_offsets = 1010,
  tag_extensions = 1011,
  complete_type_names = 1012,
  metadata_offset = 1014,
  verse_cells = 1015,
  saved_hash = 1016,
  import_hierarchies = 1018,
  newest_known = import_hierarchies,
};

/// Objects refer to each other by index: above 0 an export, below 0 an import, and 0 nothing.
struct PackageObject {
  std::string name;
  std::string class_name;
  int outer = 0;
  std::int64_t offset = 0;  ///< Of an export's data.
  std::int64_t size = 0;
  int class_index = 0;   ///< Of an export.
  int parent_index = 0;  ///< Of an export that is a class.
};

class Package {
 public:
  /// Reads no more of the file than its tables of names, imports and exports. Throws InputError.
  static Package header_of(const Loader& loader, const FileRef& file);
  /// `bytes` is the whole file.
  static Package parse(std::string_view bytes, const FileRef& file);

  [[nodiscard]] bool has(Since change) const { return version_ >= static_cast<int>(change); }
  [[nodiscard]] bool has(const CustomChange& change) const {
    return custom_version(change.family) >= change.version;
  }
  /// The version of one family of formats, by the GUID that the engine registers it under. Nothing
  /// if the package was saved without it, which is older than any version.
  [[nodiscard]] std::optional<int> custom_version(const Guid& family) const;
  [[nodiscard]] const std::map<Guid, int>& custom_versions() const { return custom_versions_; }
  /// The package's own path, such as `/Game/Data/DT_Items`. Old files do not record it.
  [[nodiscard]] const std::string& path() const { return path_; }
  /// What the offsets of bulk data count from.
  [[nodiscard]] std::int64_t bulk_start() const { return bulk_start_; }
  /// Of the list of payloads that ends a package from UE 5.1 on.
  [[nodiscard]] std::int64_t trailer_offset() const { return trailer_offset_; }
  [[nodiscard]] const std::vector<PackageObject>& imports() const { return imports_; }
  [[nodiscard]] const std::vector<PackageObject>& exports() const { return exports_; }

  [[nodiscard]] const std::vector<std::string>& names() const { return names_; }
  [[nodiscard]] bool has_name(std::string_view name) const;
  /// The first one; null if there is none.
  [[nodiscard]] const PackageObject* export_of_class(std::string_view class_name) const;

  /// The export of this name, in any case, that lies in no other; null if there is none.
  [[nodiscard]] const PackageObject* top_export(std::string_view name) const;
  /// Whether a file of these bytes ends as a package does.
  [[nodiscard]] bool is_whole(std::string_view bytes) const;
  /// Throws InputError if it is cooked.
  void require_uncooked(const FileRef& file) const;

  // These throw BadBytes.
  std::string name(ByteReader& reader) const;
  std::string soft_path(ByteReader& reader) const;
  /// Such as `/Game/A/B.B`, or `None`.
  [[nodiscard]] std::string object_path(int index) const;

 private:
  struct Span {
    std::int64_t count = 0;
    std::int64_t offset = 0;
  };
  struct Summary {
    Span names;
    Span soft_paths;
    Span exports;
    Span imports;
  };

  int read_versions(ByteReader& reader, const FileRef& file);
  Summary read_summary(ByteReader reader, const FileRef& file);
  void read_summary_end(ByteReader reader, int legacy_version);
  void read_tables(const ByteReader& whole, const Summary& summary);
  PackageObject read_import(ByteReader& reader) const;
  PackageObject read_export(ByteReader& reader) const;
  std::string spelled_soft_path(ByteReader& reader) const;

  int version_ = 0;
  std::map<Guid, int> custom_versions_;
  bool cooked_ = false;
  std::int64_t bulk_start_ = 0;
  std::int64_t trailer_offset_ = 0;
  std::string path_;
  std::vector<std::string> names_;
  std::vector<std::string> soft_paths_;
  std::vector<PackageObject> imports_;
  std::vector<PackageObject> exports_;
};

InputError damaged_asset(const FileRef& file, std::string_view why);

/// Runs `read`. Bad bytes, or values past their budget, become an InputError about `file`.
void blame_asset(const FileRef& file, const std::function<void()>& read);

}  // namespace hitcheck
