// A .umap with its sublevels, level instances and external actors.
#pragma once

#include "unreal/levels/map_solids.h"

namespace hitcheck {

struct UnrealMap {
  MapContents contents;
  std::vector<MapSolid> solids;
  std::size_t far_landscape_tiles = 0;  ///< That were left out.
  bool has_unread_navmesh = false;
  std::vector<std::string> channels;  ///< That the project has.
  std::vector<std::string> streamed;  ///< The sublevels that the game may load or not.
};

/// Throws InputError only for the map's own file. Any other fault makes an UnreadPart.
UnrealMap read_map(const Loader& loader, const FileRef& file, const TraceOptions& options);

}  // namespace hitcheck
