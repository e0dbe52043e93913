#pragma once

#include "core/json.h"
#include "model/map_contents.h"

namespace hitcheck {

/// What was read of a map, and what was not.
Json map_results(const MapContents& map);

}  // namespace hitcheck
