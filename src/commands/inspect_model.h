#pragma once

#include "commands/answer.h"
#include "core/files.h"
#include "core/loader.h"

namespace hitcheck {

/// An animation's clips and bones, or a level's bounds, floors and likely unit.
Answer inspect_model(const Loader& loader, const FileRef& file, const InspectOptions& options);

}  // namespace hitcheck
