// The sphere traces in a Blueprint's graphs. Nothing else of a graph is read.
#pragma once

#include "core/loader.h"

namespace hitcheck {

/// The radius that is typed into each. One that a wire supplies is left out. Throws InputError.
std::vector<double> typed_trace_radii(const Loader& loader, const FileRef& blueprint);

}  // namespace hitcheck
