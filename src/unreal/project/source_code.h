// What a project's C++ tells without being compiled: its reflected types, and the strings in it.
#pragma once

#include <set>

#include "core/loader.h"
#include "unreal/headers/cpp_defaults.h"
#include "unreal/headers/schema.h"

namespace hitcheck {

/// From every header in or at these paths.
Schema read_schema(const Loader& loader, std::span<const fs::path> paths);

/// The string literals of every source file in or at these paths, in lower case. One that only asks
/// for a gameplay tag is left out, since that declares nothing.
std::set<std::string> read_string_literals(const Loader& loader, std::span<const fs::path> paths);

/// From every .cpp file in or at these paths.
CodeClasses read_code_classes(const Loader& loader, std::span<const fs::path> paths);

}  // namespace hitcheck
