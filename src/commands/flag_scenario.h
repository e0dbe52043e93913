#pragma once

#include "batch/discovery.h"
#include "commands/from_flags.h"

namespace hitcheck {

/// `base` with the flags, and then each `--set`, laid over it. Paths in them are relative to the
/// working folder, and a fault in one names its flag.
Setting with_flags(Setting base, std::span<const Flag> flags, const RunOptions& options);

/// A scenario of its own for `json`, with the flags laid over it.
batch::Scenario flag_scenario(const std::string& name, const std::string& json,
                              std::span<const Flag> flags, const RunOptions& options);

}  // namespace hitcheck
