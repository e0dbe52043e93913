#pragma once

#include "assets/scene_file.h"
#include "core/setting.h"
#include "geometry/ring_sector.h"

namespace hitcheck {

Shape read_shape(const Loader& loader, const Setting& setting);

/// A shape of type `arc`.
RingSector read_ring_sector(const Setting& shape);

/// The same keys, each of which may be left out to keep its value in `arc`. The angle may be 0.
RingSector changed_ring_sector(const Setting& owner, RingSector arc);

/// Throws InputError, at `where`, if a piece would span 180° or more.
void check_segments(const RingSector& arc, const Setting& where);

/// A file's model, which has at least one mesh.
SceneFile load_meshes(const Loader& loader, const FileRef& file, std::optional<double> unit);

/// The owner's optional `unit`: centimetres per unit of a file.
std::optional<double> read_unit(const Setting& owner);

}  // namespace hitcheck
