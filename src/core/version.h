#pragma once

#include <string_view>

namespace hitcheck {

/// The release, such as `1.2.0`.
std::string_view program_version();

/// The newest `version` of scenarios and profiles. Older ones are migrated as they are read.
inline constexpr int scenario_version = 2;

/// The `version` of every other file, and of reports.
inline constexpr int format_version = 1;

}  // namespace hitcheck
