// One .uasset in memory, and the way from it to the assets that it refers to.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "unreal/data_kind.h"
#include "unreal/package/properties.h"
#include "unreal/project/unreal_project.h"

namespace hitcheck {

struct AssetFile {
  /// `place` is where the asset lives in its project, if `source` is a copy. Throws InputError.
  AssetFile(const Loader& files, const FileRef& source, std::string content, fs::path place);
  AssetFile(const Loader& files, const FileRef& source)
      : AssetFile(files, source, files.bytes(source), source.path) {}

  /// Throws BadBytes.
  [[nodiscard]] ByteReader data_of(const PackageObject& object) const {
    return ByteReader(bytes).after(object.offset).part(object.size);
  }

  /// Nothing unless it holds gameplay data. Throws InputError.
  [[nodiscard]] std::optional<DataExport> data_export() const;
  /// A reader of its properties, which may ask the project's headers for what old tags leave out.
  [[nodiscard]] PropertyReader property_reader(ExpansionBudget& budget) const;
  /// The file that holds an object such as `/Game/Dir/Asset.Asset`, after redirects, if it is
  /// there.
  [[nodiscard]] std::optional<FileRef> file_of(std::string_view object_path) const;
  /// The same if its asset has this class. Throws InputError if it cannot be told.
  [[nodiscard]] std::optional<FileRef> file_of(std::string_view object_path,
                                               std::string_view class_name) const;

  const Loader& loader;  ///< For the assets that it refers to.
  FileRef file;
  fs::path home;
  std::string bytes;
  Package package;
  std::shared_ptr<const UnrealProject> project;
};

/// `AssetFile::file_of`, for an asset at `home` that need not be in memory.
std::optional<FileRef> asset_named(const Loader& loader, const FileRef& home,
                                   std::string_view object_path);

/// The export that an asset is named after, or else its first that lies in no other. Null if it has
/// none.
const PackageObject* main_export(const Package& package, const FileRef& file);

/// The class of that export, from the header alone. Throws InputError.
std::string class_of_asset(const Loader& loader, const FileRef& file);

}  // namespace hitcheck
