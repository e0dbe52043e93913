#include "combat/sim/state.h"

namespace hitcheck::combat {

FighterState::FighterState(const Combatant& combatant, std::size_t position, std::uint64_t seed)
    : is(combatant),
      index(position),
      rolls(Random(seed, 4 * position + 1)),
      spread(seed, 4 * position + 2),
      choices(seed, 4 * position + 3),
      delays(seed, 4 * position + 4),
      stance{{axes_of(Rotator{0, is.yaw, 0}), is.location}, is.yaw},
      hp(is.fighter.hp),
      stamina(is.fighter.stamina),
      items(is.items),
      resource_timers(is.fighter.resources.size()),
      grants(is.grants),
      skills(is.abilities.size()),
      own_speed(is.fighter.speed) {
  resources.reserve(resource_timers.size());
  for (const Resource& resource : is.fighter.resources) resources.push_back(resource.start);
  score.skills.resize(is.abilities.size() + 1);
  score[Metric::time_of_death] = std::numeric_limits<double>::quiet_NaN();
}

Fight::Fight(const FightSetup& played, std::uint64_t seed, PoseCache& known, Recording* log)
    : setup(played),
      rules(played.rules.fight),
      accidents(played.rules.accidents),
      poses(known),
      recording(log),
      frames(seed),
      neighbours(played.fighters.size()),
      lines(played.rules.names.lines.size()),
      living(played.teams.size()) {
  fighters.reserve(setup.fighters.size());
  for (const Combatant& combatant : setup.fighters) {
    neighbours.move(fighters.size(), combatant.location.xy());
    FighterState& self = fighters.emplace_back(combatant, fighters.size(), seed);
    self.stacks.resize(setup.rules.effects.size());
    self.score.effects.resize(self.stacks.size());
    largest_extent = std::max(largest_extent, combatant.hurtbox.extent);
    ++living[combatant.team];
  }
  Random shuffle(seed, std::numeric_limits<std::uint64_t>::max());
  order.reserve(fighters.size());
  for (FighterState& fighter : fighters) {
    order.push_back(&fighter);
    std::swap(order.back(), order[shuffle.below(order.size())]);
  }
  if (rules.ties == Ties::players_first)
    std::stable_partition(order.begin(), order.end(),
                          [](const FighterState* one) { return one->is.fighter.is_player; });
  for (std::size_t rank = 0; rank < order.size(); ++rank) order[rank]->rank = rank;
}

}  // namespace hitcheck::combat
