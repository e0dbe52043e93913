// The navmesh that the editor left in a map, which tells where the engine found a floor.
#pragma once

#include "unreal/levels/object_graph.h"

namespace hitcheck {

/// The corners of the ground polygons of a RecastNavMesh. Throws BadBytes and InputError.
std::vector<Vec3> read_navmesh_corners(ObjectRef navmesh);

}  // namespace hitcheck
