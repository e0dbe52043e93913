// UAssetImportData, whose export begins with a string of JSON about the imported files.
#pragma once

#include <string>

#include "unreal/package/asset_file.h"

namespace hitcheck {

/// The path of the file that the asset was last imported from: relative to the asset, or absolute
/// on someone's machine. Empty if the asset records none that can be read.
std::string import_source_of(const AssetFile& asset);

}  // namespace hitcheck
