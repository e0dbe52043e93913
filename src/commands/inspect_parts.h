// `inspect` on what a character is made of: its skeleton, meshes, physics asset and components.
#pragma once

#include "commands/answer.h"
#include "core/loader.h"

namespace hitcheck {

Answer inspect_mesh(const Loader& loader, const FileRef& file);
Answer inspect_physics_asset(const Loader& loader, const FileRef& file);

/// Adds where each component of an actor's Blueprint hangs, if it has any.
void add_components(const Loader& loader, const FileRef& blueprint, Answer& answer);

}  // namespace hitcheck
