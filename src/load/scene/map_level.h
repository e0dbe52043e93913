// An Unreal map becomes a level, with a finding for all that could not be read.
#pragma once

#include "load/scene/level_meshes.h"
#include "model/level.h"
#include "unreal/levels/map_solids.h"

namespace hitcheck {

/// Fills in all but the level's worlds and their names. `channel` is where the options' channel was
/// given.
std::vector<MapSolid> read_map_level(const Loader& loader, const FileRef& file,
                                     const TraceOptions& options, const Setting& channel,
                                     const MeshFilter& filter, Level& level);

/// Sets the worlds, and holds the saved navmesh against them.
void build_map_worlds(std::span<const MapSolid> solids, const FileRef& file, Level& level);

}  // namespace hitcheck
