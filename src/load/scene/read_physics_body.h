// A physics asset as one shape that can be hit.
#pragma once

#include "core/loader.h"
#include "geometry/shape.h"

namespace hitcheck {

/// Its bodies in the reference pose of `mesh`, facing +X, with the origin halfway up. By default
/// the mesh is the one that it was made for, or else the project's only skeleton with its bones.
/// Throws InputError.
Parts read_physics_body(const Loader& loader, const FileRef& file,
                        const std::optional<FileRef>& mesh);

}  // namespace hitcheck
