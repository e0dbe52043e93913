// The scenarios that `steps` makes of a montage, a projectile's Blueprint or a project's folder.
#pragma once

#include "batch/discovery.h"
#include "commands/from_flags.h"

namespace hitcheck {

/// The scenario of `steps`, before its flags.
inline constexpr const char* steps_base =
    R"({"version": 2, "kind": "melee", "fps": [15, 30, 60], "methods": true})";

/// What a scenario's swing comes from.
enum class SwingFrom { clip, attack, projectile };

/// A flag's place in the scenario depends on that.
std::vector<Flag> flags_for(SwingFrom from, std::vector<Flag> flags);

/// One for each hit. Throws InputError.
std::vector<batch::Scenario> asset_scenarios(const Loader& loader, const FlagOptions& options,
                                             std::vector<Finding>& findings);

}  // namespace hitcheck
