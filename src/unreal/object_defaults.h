// The values of a DataAsset, or the class defaults of a Blueprint, as one row. An object stores
// only what differs from its class, so the rest comes from its Blueprint ancestors. What only C++
// sets is not in any asset, and stays absent.
#pragma once

#include "unreal/asset_file.h"
#include "unreal/data_rows.h"

namespace hitcheck {

/// An object that the asset owns, such as a component, becomes a struct with its class as `_class`.
/// Throws InputError if the asset is cooked or damaged.
DataRows read_object_defaults(const AssetFile& asset, const DataExport& data);

}  // namespace hitcheck
