#pragma once

#include "combat/sim/recording.h"
#include "combat/sim/trials.h"
#include "plot/figure.h"

namespace hitcheck::combat {

/// One fight, with a title that says which.
struct Shown {
  const FightSetup& setup;
  const Recording& recording;
  const FightResult& result;
  std::string title;
};

inline Colour team_colour(std::size_t team) {
  constexpr std::array hues{colours::blue, colours::orange, colours::purple,
                            colours::sky,  colours::ink,    colours::grey};
  return hues[team % hues.size()];
}

/// Who won that fight, and when.
std::string fight_summary(const Shown& shown);
std::vector<LegendEntry> team_legend(const FightSetup& setup, std::string_view prefix);

std::string overhead_picture(const Shown& shown, std::vector<std::string> advice);
std::string timeline_picture(const Shown& shown);

/// The time to kill in each variant; if nobody ever wins, the damage per second.
std::string distribution_picture(const CombatInput& input, const CombatResult& result,
                                 const std::string& name);

}  // namespace hitcheck::combat
