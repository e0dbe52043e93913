// UAssetImportData, whose export begins with a string of JSON about the imported files.
#pragma once

#include <string>

#include "unreal/asset_file.h"
#include "unreal/import_record.h"

namespace hitcheck {

ImportRecord import_record_of(const AssetFile& asset);

}  // namespace hitcheck
