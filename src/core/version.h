#pragma once

#include <string_view>

namespace hitcheck {

/// The release, such as `1.2.0`.
std::string_view program_version();

/// The `version` of every file and report that we write.
inline constexpr int format_version = 1;

}  // namespace hitcheck
