// UObjectRedirector: what the editor leaves in place of an asset that was moved or renamed. Its
// data ends with a reference to the asset.
#pragma once

#include "core/loader.h"

namespace hitcheck {

/// Past this many in a row, redirectors are taken to form a circle.
inline constexpr int most_redirectors = 16;

/// The path of the asset to which the file leads. Nothing unless it is a readable redirector.
std::optional<std::string> redirector_target(const Loader& loader, const FileRef& file);

}  // namespace hitcheck
