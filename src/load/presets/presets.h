// The games whose profiles are built in.
#pragma once

#include "load/keys/key.h"

namespace hitcheck {

KeyType<std::string> preset_name();

/// For a scenario that names none. Every other preset lies over it.
inline constexpr std::string_view no_game = "none";
/// For `lint` and the commands from flags, which know only this game's layout of tables.
inline constexpr std::string_view reference_game = "sonheim";

bool is_preset(std::string_view name);

/// `name` must be a preset's.
Setting load_preset(std::string_view name);

}  // namespace hitcheck
