#pragma once
// Reachability of assets, by a breadth-first search. A package lists every path that it refers to
// among its names, so only headers are read.

#include <optional>
#include <span>
#include <string>
#include <unordered_set>

#include "unreal/project/unreal_project.h"

namespace hitcheck {

/// The packages that the game can get at, in lower case: its maps, those that its ini files and C++
/// name or that lie in a folder that they name, `more`, and all that those refer to. Nothing if a
/// map cannot be read.
std::optional<std::unordered_set<std::string>> find_used_assets(const Loader& loader,
                                                                const UnrealProject& project,
                                                                std::span<const std::string> more);

}  // namespace hitcheck
