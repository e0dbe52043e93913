// The plain numbers and switches of a game's Rules.
#pragma once

#include "load/keys/key.h"
#include "model/rules.h"

namespace hitcheck {

const ObjectKeys& rule_keys();

/// `profile` is the game's `own`, if it has one, laid over the preset.
Rules read_rules(const Setting& profile, const std::optional<Setting>& own);

inline constexpr Presence from_preset = by_default("the preset's");

}  // namespace hitcheck
