// `inspect` on an Unreal map.
#pragma once

#include "commands/answer.h"
#include "core/files.h"
#include "core/loader.h"

namespace hitcheck {

Answer inspect_map(const Loader& loader, const FileRef& file);

}  // namespace hitcheck
