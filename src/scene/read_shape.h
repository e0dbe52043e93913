#pragma once

#include "assets/model.h"
#include "core/setting.h"
#include "geometry/shape.h"

namespace hitcheck {

Shape read_shape(const Setting& setting);

/// A file's model, which has at least one mesh.
Model load_meshes(const FileRef& file, std::optional<double> unit);

/// The owner's optional `unit`: centimetres per unit of a file.
std::optional<double> read_unit(const Setting& owner);

}  // namespace hitcheck
