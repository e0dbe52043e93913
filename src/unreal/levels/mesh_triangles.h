// The triangles of a static mesh, as a RawMesh or a MeshDescription.
#pragma once

#include "geometry/mesh.h"
#include "unreal/asset_file.h"

namespace hitcheck {

// They face outward. Both throw BadBytes.

/// As UE4 saves them. `tail` stands at the first source model.
Mesh read_mesh_triangles(const AssetFile& asset, ByteReader tail);
Mesh read_ue5_mesh_description(ByteReader reader);

}  // namespace hitcheck
