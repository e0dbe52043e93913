#pragma once

#include "assets/model.h"
#include "core/setting.h"
#include "geometry/shape.h"

namespace hitcheck {

Shape read_shape(const Setting& setting);

/// The meshes of the owner's `file`, in its optional `unit`. There is at least one.
std::vector<PlacedMesh> read_mesh_file(const Setting& owner);

/// The owner's optional `unit`: centimetres per unit of a file.
std::optional<double> read_unit(const Setting& owner);

}  // namespace hitcheck
