// Which assets hold gameplay data, told from a package's header alone.
#pragma once

#include "unreal/package/package.h"
#include "unreal/project/unreal_project.h"

namespace hitcheck {

enum class DataKind { data_table, curve_table, data_asset, blueprint };

/// As reports write it.
std::string_view name_of(DataKind kind);

/// The export that holds a package's gameplay data.
struct DataExport {
  DataKind kind;
  const PackageObject* object;  ///< For a Blueprint, its class.
};

/// `name` is that of the package's file, without its ending. Nothing for an asset of any other
/// class. Throws BadBytes.
std::optional<DataExport> find_data_export(const Package& package, std::string_view name,
                                           const UnrealProject& project);

}  // namespace hitcheck
