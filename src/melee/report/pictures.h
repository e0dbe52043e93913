#pragma once

#include "melee/sim/result.h"
#include "plot/map.h"
#include "report/analysis.h"

namespace hitcheck::melee {

/// The level, if there is one, cut at the height of the first target's centre.
void draw_walls(Map& map, const MeleeInput& input);

/// For listed targets, one unlucky swing at one frame rate: a panel per step count, with each
/// tested pose and each missed target.
std::string swing_picture(const MeleeInput& input, const MeleeResult& result, std::size_t rate,
                          const RunContext& context);

/// The true reach with the miss rate inside it: a panel per step count, on one colour scale.
std::string reach_picture(const MeleeInput& input, const Grid& grid, const MeleeResult& result,
                          std::size_t rate, const RunContext& context);

/// Every way of tracing side by side: its misses by cause and its cost, and on a map where it
/// misses.
std::string methods_picture(const MeleeInput& input, const MeleeResult& result,
                            const RunContext& context);

/// Miss rate against steps, with a line per frame rate.
std::string miss_rate_chart(const MeleeInput& input, const MeleeResult& result,
                            const RunContext& context);

}  // namespace hitcheck::melee
