#include "combat/sim/circumstances.h"

#include "combat/sim/approach.h"

namespace hitcheck::combat {
namespace {

/// The seconds until its cast next fires or opens a window.
double strikes_in(const Fight& fight, const FighterState& self) {
  constexpr double never = 1e9;
  if (!self.casting || !self.ability(self.cast.slot).harms()) return never;
  if (!self.windows.empty()) return 0;
  const Ability& ability = self.ability(self.cast.slot);
  const NotifyType strike = ability.windows.empty() ? NotifyType::fire : NotifyType::melee;
  for (const Cue& cue : std::span(ability.cues).subspan(self.next_cue)) {
    if (cue.effect.type == strike && !cue.closes)
      return std::max(cue.time - self.montage_time(fight.now), 0.0) / self.cast.play_rate;
  }
  return never;
}

FighterView view_of(const Fight& fight, const FighterState& self) {
  const auto truth = [](bool holds) { return holds ? 1.0 : 0.0; };
  return {self.is.fighter.name,
          self.is.fighter.attributes,
          self.changed,
          self.resources,
          self.stacks,
          {self.hp, self.stamina, truth(self.is_within(&Ability::blocks, fight.now)),
           truth(self.casting), truth(self.is_stunned(fight.now)), strikes_in(fight, self)}};
}

}  // namespace

Circumstances circumstances_of(const Fight& fight, const FighterState& self,
                               const FighterState* other) {
  Circumstances circumstances{
      fight.setup.rules.names,
      {view_of(fight, self), other == nullptr ? FighterView() : view_of(fight, *other)}};
  circumstances.set(Fact::time, fight.now);
  if (other != nullptr)
    circumstances.set(Fact::distance, length(other->location() - self.location()));
  return circumstances;
}

Circumstances circumstances_of(const Fight& fight, const FighterState& self,
                               const FighterState* other, Slot slot) {
  Circumstances circumstances = circumstances_of(fight, self, other);
  set_skill(circumstances, self.ability(slot).skill);
  return circumstances;
}

const FighterState* opponent_of(const Fight& fight, const FighterState& self,
                                const Request& request) {
  return request.aim == self.index ? nearest_enemy(fight, self) : &fight.fighters[request.aim];
}

}  // namespace hitcheck::combat
