#pragma once

#include "load/keys/key.h"
#include "load/scene/level_unit.h"
#include "model/level.h"

namespace hitcheck {

namespace rules {
inline constexpr Rule backdrop{"backdrop", Severity::warning};
}  // namespace rules

const ObjectKeys& level_keys();

/// The file's actors, then the listed ones. A repeated name gets `#2`, a missing one the file's
/// stem.
LevelPtr read_level(const Loader& loader, const Setting& setting);

}  // namespace hitcheck
