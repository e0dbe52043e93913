// The games whose profiles are built in.
#pragma once

#include "load/keys/key.h"

namespace hitcheck {

KeyType<std::string> preset_name();

/// For a scenario, a profile or a table that names none.
inline constexpr std::string_view default_preset = "sonheim";

bool is_preset(std::string_view name);

/// `name` must be a preset's.
Setting load_preset(std::string_view name);

}  // namespace hitcheck
