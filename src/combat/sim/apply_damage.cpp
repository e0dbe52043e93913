#include "combat/sim/apply_damage.h"

#include "combat/sim/circumstances.h"
#include "combat/sim/death.h"
#include "combat/sim/effects.h"
#include "combat/sim/vitals.h"
#include "core/numbers.h"

namespace hitcheck::combat {
namespace {

void stop_time(Fight& fight, FighterState& victim, const Attack& attack) {
  if (!attack.hit_stop || (attack.hit_stop_duration <= 0 && !fight.accidents.endless_hit_stop))
    return;
  fight.slowed = true;
  victim.hit_stop_ends = infinity;
  if (attack.hit_stop_duration > 0) victim.hit_stop_ends = fight.real + attack.hit_stop_duration;
}

void knock_back(const Fight& fight, const FighterState& attacker, FighterState& victim,
                const Attack& attack) {
  const double multiplier = victim.is.knockback_multiplier;
  if (attack.knockback <= 0 || multiplier <= 0) return;
  const Vec2 direction =
      attack.knockback_direction
          ? (victim.stance.transform.axes * normalized(*attack.knockback_direction)).xy()
          : normalized((victim.location() - attacker.location()).xy());
  const Vec2 way = direction * (attack.knockback * power(multiplier, fight.rules.knockback_power));
  victim.slide.emplace(fight.now, fight.rules.knockback_time, Travel{at_height(way, 0)})
      .motion.eases_out = true;
}

void score_hit(const Fight& fight, FighterState& attacker, FighterState& victim,
               const DamageEvent& event, double damage) {
  ++attacker.score[Metric::hits];
  attacker.score[Metric::weak_point_hits] += event.weak_point ? 1 : 0;
  attacker.score[Metric::misses] += damage == 0 ? 1 : 0;
  victim.score[Metric::blocked] += victim.is_within(&Ability::blocks, fight.now) ? 1 : 0;
  ++attacker.score.skills[event.cast.slot].hits;
  if (event.cast.serial <= attacker.last_scoring_cast) return;
  attacker.last_scoring_cast = event.cast.serial;
  attacker.input_to_hit.add(fight.real - event.cast.request.made_at);
}

void become_groggy(const Fight& fight, FighterState& self) {
  ++self.score[Metric::groggy];
  fight.note(self, 0, events::Groggy{});
  if (!fight.rules.groggy_refills) return;
  self.stamina = self.is.fighter.stamina;
  self.stamina_returns_at = fight.now;
}

/// What keeps every hit off the fighter, if anything does.
std::optional<Condition> immunity_of(const Fight& fight, const FighterState& self) {
  for (const auto& [name, condition] : condition_names) {
    if (self.condition_ends[ordinal(condition)] > fight.now + instant) return condition;
  }
  const bool dodges = self.is_within(&Ability::invulnerable, fight.now) ||
                      std::ranges::any_of(self.effects, [&](const ActiveEffect& active) {
                        return fight.setup.rules.effects[active.effect].invulnerable;
                      });
  return dodges ? std::optional(Condition::invincible) : std::nullopt;
}

/// Of the hit that was worked out last. A formula without the line gives `otherwise`.
double line_value(const Fight& fight, SpecialLines::Line line, double otherwise = 0) {
  return line && !std::isnan(fight.lines[*line].number) ? fight.lines[*line].number : otherwise;
}

void hit_resources(const Fight& fight, FighterState& attacker, FighterState& victim,
                   Circumstances& circumstances) {
  const SpecialLines& special = fight.setup.special;
  for (std::size_t i = 0; i < victim.resources.size(); ++i) {
    change_resource(fight, attacker, i, line_value(fight, special.resource_gain[i]));
    const double loss = line_value(fight, special.resource_damage[i]);
    change_resource(fight, victim, i, -loss);
    const MaybeExpression& breaks = fight.setup.rules.resources[i].stagger;
    if (!breaks || loss <= 0 || victim.resources[i] > 0 || victim.resource_timers[i].is_broken)
      continue;
    stagger(fight, victim, number_of(*breaks, circumstances, 0));
    victim.resource_timers[i] = {victim.stagger_ends, true};
  }
}

/// All that follows a hit on a fighter who lives through it, or from the one who lands it.
void follow_hit(Fight& fight, FighterState& attacker, FighterState& victim, Slot slot,
                double damage, Circumstances& circumstances) {
  const SpecialLines& special = fight.setup.special;
  if (const double leech = line_value(fight, special.leech); leech > 0)
    heal(fight, attacker, attacker, attacker.ability(slot).skill.id, leech);
  hit_resources(fight, attacker, victim, circumstances);
  if (const double time = line_value(fight, special.stagger); time > 0 && !victim.killer)
    stagger(fight, victim, time);
  if (damage > 0) end_effects_on_hit(fight, victim);
  apply_effects(fight, attacker, victim, slot, Trigger::contact, circumstances);
  if (damage > 0) apply_effects(fight, attacker, victim, slot, Trigger::damage, circumstances);
}

}  // namespace

void apply_damage(Fight& fight, FighterState& attacker, FighterState& victim,
                  const DamageEvent& event) {
  const Ability& ability = attacker.ability(event.cast.slot);
  if (!are_enemies(attacker, victim) || victim.killer ||
      event.attack >= ability.skill.attacks.size())
    return;
  if (fight.accidents.narrow_victims &&
      !includes(ability.behaviour.narrow_victims, victim.is.fighter.is_player))
    return;
  if (const auto condition = immunity_of(fight, victim)) {
    ++victim.score[Metric::evaded];
    return fight.note(attacker, ability.skill.id, events::Immune{victim.index, *condition});
  }
  const Rules& rules = fight.setup.rules;
  Circumstances circumstances = circumstances_of(fight, attacker, &victim);
  set_hit(circumstances, rules.damage, ability.skill, event.attack, attacker.is.fighter,
          victim.is.fighter);
  circumstances.set(Fact::falloff, event.falloff);
  if (event.weak_point) circumstances.set(Fact::weak_point, rules.damage.weak_point);
  if (dot(victim.stance.transform.axes.x, attacker.location() - victim.location()) < 0)
    circumstances.set(Fact::from_behind, 1);
  circumstances.lines = fight.lines;
  circumstances.dice = &attacker.rolls;
  const double damage = result_of(formula_of(ability.skill, rules), circumstances);

  const Attack& attack = ability.skill.attacks[event.attack];
  stop_time(fight, victim, attack);
  knock_back(fight, attacker, victim, attack);
  lose_hp(fight, attacker, victim, event.cast.slot, damage);
  score_hit(fight, attacker, victim, event, damage);
  const bool had_stamina = victim.stamina > 0;
  change_stamina(fight, victim,
                 -line_value(fight, fight.setup.special.stamina_damage, attack.stamina_damage));
  if (fight.recording != nullptr) {
    fight.note(attacker, ability.skill.id,
               events::Hit{victim.index, event.attack, event.window, event.falloff, fight.lines,
                           damage, event.weak_point, victim.hp, victim.stamina, victim.location()});
  }
  if (victim.hp == 0) kill(fight, attacker, victim);
  if (had_stamina && victim.stamina == 0) become_groggy(fight, victim);
  follow_hit(fight, attacker, victim, event.cast.slot, damage, circumstances);
  if (damage > 0 && !victim.is.fighter.is_player) victim.enemy = attacker.index;
}

void note_wall(const Fight& fight, FighterState& attacker, const FighterState& victim, Slot slot) {
  auto& noted = attacker.score.skills[slot].through_wall;
  if (!fight.setup.level || noted || !are_enemies(attacker, victim)) return;
  const Vec3 from = at_height(attacker.location().xy(), victim.location().z);
  if (const auto wall = fight.setup.level->wall_between(from, victim.location()))
    noted = {victim.index, *wall};
}

}  // namespace hitcheck::combat
