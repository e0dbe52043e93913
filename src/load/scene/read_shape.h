#pragma once

#include "assets/scene_file.h"
#include "geometry/ring_sector.h"
#include "load/keys/key.h"

namespace hitcheck {

const ObjectKeys& shape_keys();

Shape read_shape(const Loader& loader, const Setting& setting);
/// For something that is only hit, and so may also be a physics asset.
Shape read_hurt_shape(const Loader& loader, const Setting& setting);

/// Throws InputError for a shape whose type is not `arc`. `what` is for that message.
RingSector read_ring_sector(const Setting& shape, std::string_view what);

/// Centimetres for each unit of a file.
KeyType<double> file_unit();

/// What a file holds, which is at least one mesh.
SceneFile load_meshes(const Loader& loader, const FileRef& file, std::optional<double> unit);
/// All of them as one.
MeshPtr whole_mesh(const Loader& loader, const FileRef& file, std::optional<double> unit);

}  // namespace hitcheck
