// A first `hits` for hitcheck.json, from what is guessed of a project's attacks.
#pragma once

#include "core/loader.h"

namespace hitcheck {

/// The member as lines of the file, with a comma after it. Empty if no attack is found.
std::string propose_hits(const Loader& loader, const FileRef& folder);

}  // namespace hitcheck
