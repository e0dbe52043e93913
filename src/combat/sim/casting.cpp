#include "combat/sim/casting.h"

#include "combat/sim/circumstances.h"
#include "combat/sim/costs.h"
#include "combat/sim/effects.h"
#include "combat/sim/hit_windows.h"
#include "combat/sim/shots.h"
#include "combat/sim/timers.h"

namespace hitcheck::combat {
namespace {

void count_refusal(const Fight& fight, FighterState& self, const Request& request, Refusal reason) {
  const auto slot = self.is.slot_of(request.skill);
  ++self.score[Metric::refused];
  ++self.score.skills[slot.value_or(self.skills.size())].refusals[ordinal(reason)];
  const bool stale =
      request.looked_fine && (reason == Refusal::busy || reason == Refusal::not_ready ||
                              reason == Refusal::out_of_stamina || reason == Refusal::cannot_act);
  self.score[Metric::refused_stale] += stale ? 1 : 0;
  if (slot && reason == Refusal::out_of_stamina)
    self.wants_stamina = stamina_needed(fight, self, *slot);
  fight.note(self, request.skill, events::Refused{reason, stale});
}

void time_cast(const Fight& fight, FighterState& self) {
  constexpr double slowest = 0.001;
  Cast& cast = self.cast;
  const SkillRule& rule = self.ability(cast.slot).rule();
  cast.started = self.montage_start;
  cast.cooldown = self.ability(cast.slot).cooldown;
  if (!rule.play_rate && !rule.cooldown) return;
  Circumstances circumstances =
      circumstances_of(fight, self, opponent_of(fight, self, cast.request), cast.slot);
  circumstances.dice = &self.rolls;
  if (rule.play_rate) cast.play_rate = number_of(*rule.play_rate, circumstances, slowest);
  if (rule.cooldown) cast.cooldown = std::max(number_of(*rule.cooldown, circumstances), 0.0);
}

void activate(Fight& fight, FighterState& self, Slot slot, const Request& request) {
  self.cast = {slot, self.cast.serial + 1, request, fight.fighters[request.aim].location()};
  self.casting = self.ticked = self.playing = true;
  self.fired = false;
  self.montage_start = request.was_waiting ? start_time(fight, self, slot) : fight.now;
  self.next_cue = 0;
  self.quiet_until = 0;
  time_cast(fight, self);
  pay_resources(fight, self, slot);
  self.combo = 0;
  self.wants_stamina = 0;
  if (self.is.fighter.is_player) self.action = ActionState::action;
  ++self.score[Metric::casts];
  ++self.score.skills[slot].casts;
  fight.note(self, request.skill, events::Cast{request.target});
  if (!self.ability(slot).behaviour.fires_on_activate) return;
  fire(fight, self);
  self.jammed = !self.casting && fight.accidents.failed_fire_jams;
}

/// Gives the time at which the cast counts as having ended.
double leave_cast(const Fight& fight, FighterState& self, double due) {
  close_windows(fight, self);
  self.casting = false;
  self.skills[self.cast.slot].ready_at = infinity;
  const double ended = time_kept(fight, due);
  self.free_at = ended + lost_time(fight);
  return ended;
}

void start_cooldown(const Fight& fight, FighterState& self, const Cast& cast, double ended) {
  const Ability& ability = self.ability(cast.slot);
  const double from = ability.rule().cooldown_from_start ? cast.started : ended;
  const double cooldown = timer_length(fight, cast.cooldown);
  self.skills[cast.slot].ready_at = from + cooldown + (cooldown > 0 ? lost_time(fight) : 0);
  self.skills[cast.slot].cooldown_end =
      from + (ability.rule().cooldown ? cast.cooldown : ability.skill.cool_time);
}

/// Cancels the cast if they cannot be paid.
bool pay_to_go_on(Fight& fight, FighterState& self, CostPhase phase) {
  const auto failure = pay(fight, self, self.ability(self.cast.slot).skill, phase);
  if (failure) cancel(fight, self, refusal_names[ordinal(*failure)], fight.now);
  return !failure;
}

}  // namespace

std::optional<Refusal> test_request(const Fight& fight, const FighterState& self,
                                    const Request& request) {
  if (!self.alive) return Refusal::dead;
  if ((request.is_input && !may_act(self.action)) || self.is_stunned(fight.now))
    return Refusal::cannot_act;
  const auto slot = self.is.slot_of(request.skill);
  if (!slot || !self.allowed(*slot)) return Refusal::not_owned;
  if (self.casting || self.jammed) return Refusal::busy;
  const FighterState& target = fight.fighters[request.target];
  if (!target.alive) return Refusal::no_target;
  if (self.phase(*slot, fight.now) != Phase::ready) return Refusal::not_ready;
  const Skill& skill = self.ability(*slot).skill;
  if (self.stamina + instant < stamina_needed(fight, self, *slot)) return Refusal::out_of_stamina;
  if (!has_items(fight, self, skill, CostPhase::on_activate)) return Refusal::out_of_items;
  const Vec3 apart = target.location() - self.location();
  if (dot(apart, apart) > skill.cast_range * skill.cast_range) return Refusal::out_of_range;
  if (!has_resources(fight, self, *slot)) return Refusal::out_of_resource;
  return std::nullopt;
}

bool request_cast(Fight& fight, FighterState& self, const Request& request) {
  std::optional<Refusal> refusal = test_request(fight, self, request);
  const Slot slot = self.is.slot_of(request.skill).value_or(0);
  if (!refusal) refusal = pay(fight, self, self.ability(slot).skill, CostPhase::on_activate);
  if (refusal) {
    count_refusal(fight, self, request, *refusal);
  } else {
    activate(fight, self, slot, request);
  }
  return !refusal;
}

void fire(Fight& fight, FighterState& self) {
  if (!self.casting || self.fired || !pay_to_go_on(fight, self, CostPhase::on_fire)) return;
  self.fired = !self.ability(self.cast.slot).behaviour.fires_again;
  fight.note(self, self.cast.request.skill, events::Fired{});
  deliver(fight, self);
}

void complete(Fight& fight, FighterState& self, double due) {
  if (!self.casting || !pay_to_go_on(fight, self, CostPhase::on_complete)) return;
  const Cast ended = self.cast;
  const double ended_at = leave_cast(fight, self, due);
  ++self.score[Metric::completed];
  fight.note(self, ended.request.skill, events::Completed{});
  self.action = ActionState::normal;
  const Request next{self.ability(ended.slot).skill.next,
                     ended.request.target,
                     ended.request.aim,
                     false,
                     fight.real,
                     false,
                     true};
  if (next.skill != 0 && fight.accidents.chains_refused) {
    count_refusal(fight, self, next, Refusal::busy);
  } else if (next.skill != 0) {
    request_cast(fight, self, next);
  }
  start_cooldown(fight, self, ended, ended_at);
}

void cancel(Fight& fight, FighterState& self, std::string_view cause, double due) {
  if (!self.casting) return;
  const double ended_at = leave_cast(fight, self, due);
  ++self.score[Metric::cancelled];
  fight.note(self, self.cast.request.skill, events::Cancelled{cause});
  start_cooldown(fight, self, self.cast, ended_at);
}

void interrupt(Fight& fight, FighterState& self, std::string_view cause) {
  self.windows.clear();
  self.turn.reset();
  self.playing = self.is_interrupted = false;
  self.combo = 0;
  self.action = ActionState::normal;
  cancel(fight, self, cause, fight.now);
}

void replace_grant(const Fight& fight, FighterState& self, std::size_t grant,
                   std::span<const Slot> skills) {
  events::Granted granted;
  for (const Slot slot : self.grants[grant]) --self.skills[slot].grants;
  for (const Slot slot : skills) {
    ++self.skills[slot].grants;
    granted.skills.push_back(self.ability(slot).skill.id);
  }
  self.grants[grant] = skills;
  if (self.casting && !self.allowed(self.cast.slot)) self.ticked = false;
  fight.note(self, 0, std::move(granted));
}

void select_weapon(const Fight& fight, FighterState& self, const Weapon& weapon) {
  self.weapon = &weapon;
  update_attributes(fight, self);
  replace_grant(fight, self, 0, weapon.skills);
}

}  // namespace hitcheck::combat
