#include "combat/sim/death.h"

#include <utility>

#include "combat/sim/casting.h"

namespace hitcheck::combat {
namespace {

void die(Fight& fight, FighterState& victim, std::size_t killer) {
  victim.alive = false;
  victim.slide.reset();
  victim.score[Metric::deaths] = 1;
  victim.score[Metric::time_of_death] = fight.now;
  fight.note(victim, 0, events::Died{killer});
  interrupt(fight, victim, "death");
  --fight.living[victim.is.team];
}

/// A shot from beyond the grave may still turn a win into a draw.
void decide(Fight& fight) {
  const auto stands = [](std::size_t count) { return count > 0; };
  const auto standing = std::ranges::count_if(fight.living, stands);
  FightResult& result = fight.result;
  if (standing > 1 || fight.living.size() == 1) return;
  if (!result.time_to_kill) result.time_to_kill = fight.now;
  result.draw = standing == 0;
  result.winner.reset();
  if (!result.draw)
    result.winner = std::ranges::find_if(fight.living, stands) - fight.living.begin();
}

}  // namespace

void kill(Fight& fight, const FighterState& killer, FighterState& victim) {
  victim.killer = killer.index;
  fight.has_dying = true;
  if (fight.rules.ties != Ties::together) bury_dying(fight);
}

void bury_dying(Fight& fight) {
  if (!std::exchange(fight.has_dying, false)) return;
  for (FighterState* fighter : fight.order) {
    if (const auto killer = fighter->killer; killer && fighter->alive)
      die(fight, *fighter, *killer);
  }
  decide(fight);
}

}  // namespace hitcheck::combat
