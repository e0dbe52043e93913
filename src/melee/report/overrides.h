// A setup as the keys of a scenario, so that a fix can be applied and run again.
#pragma once

#include "core/json.h"
#include "melee/sim/input.h"

namespace hitcheck {

Json to_json(const HitBox& hit_box);
Json to_json(const TraceMethod& method);

namespace melee {

/// The arguments of `--set` that turn the scenario into this setup.
std::vector<std::string> overrides_for(const MeleeInput& input, const Setup& setup,
                                       const std::optional<Margin>& margin);

}  // namespace melee
}  // namespace hitcheck
