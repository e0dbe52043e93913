// Skill sense: values that import without a fault, and then do not work in the game.
#pragma once

#include "lint/game/game.h"

namespace hitcheck::linting {

/// Hit boxes, damage, and the fields that a skill's class needs or ignores.
void check_skills(Game& game);

void check_costs(Game& game);

/// IDs that lead nowhere, and chains that never end.
void check_links(Game& game);

void check_bags(Game& game);

/// `owner` has the key `montages`. Findings that point into that file are returned.
std::vector<Finding> check_montages(Game& game, const Setting& owner);

}  // namespace hitcheck::linting
