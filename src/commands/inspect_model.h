#pragma once

#include "commands/answer.h"
#include "core/files.h"

namespace hitcheck {

/// The clips and bones of a level or animation file.
Answer inspect_model(const FileRef& file, const InspectOptions& options);

}  // namespace hitcheck
