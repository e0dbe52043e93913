#include "combat/sim/apply_damage.h"

#include "combat/sim/costs.h"
#include "combat/sim/death.h"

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
  const Vec2 way = direction * (attack.knockback * multiplier * multiplier);
  victim.slide.emplace(fight.now, fight.rules.knockback_time, Travel{at_height(way, 0)})
      .motion.eases_out = true;
}

void score_hit(const Fight& fight, FighterState& attacker, FighterState& victim,
               const DamageEvent& event, double damage) {
  ++attacker.score[Metric::hits];
  attacker.score[Metric::weak_point_hits] += event.weak_point ? 1 : 0;
  attacker.score[Metric::damage_dealt] += damage;
  victim.score[Metric::damage_taken] += damage;
  ++attacker.score.skills[event.cast.slot].hits;
  attacker.score.skills[event.cast.slot].damage += damage;
  if (event.cast.serial <= attacker.last_scoring_cast) return;
  attacker.last_scoring_cast = event.cast.serial;
  attacker.input_to_hit.add(fight.real - event.cast.request.made_at);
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
  for (const auto& [name, condition] : condition_names) {
    if (victim.condition_ends[ordinal(condition)] > fight.now + instant)
      return fight.note(attacker, ability.skill.id, events::Immune{victim.index, condition});
  }
  const Attack& attack = ability.skill.attacks[event.attack];
  const double roll = attacker.rolls.uniform(attack.damage_min, attack.damage_max) * event.falloff;
  const DamageSteps steps =
      DamageFormula(fight.setup.rules.damage, attack.element, attacker.stats, victim.stats)
          .steps(roll, event.weak_point);
  const double damage = steps.with_elements;
  stop_time(fight, victim, attack);
  knock_back(fight, attacker, victim, attack);
  victim.hp = std::clamp(victim.hp - damage, 0.0, victim.is.fighter.hp);
  if (damage > 0 && victim.hp < 1e-12 * victim.is.fighter.hp) victim.hp = 0;  // Rounding only.
  score_hit(fight, attacker, victim, event, damage);

  const bool had_stamina = victim.stamina > 0;
  change_stamina(fight, victim, -attack.stamina_damage);
  fight.note(attacker, ability.skill.id,
             events::Hit{victim.index, event.attack, event.window, event.falloff, steps,
                         event.weak_point, victim.hp, victim.stamina, victim.location()});
  if (victim.hp == 0) kill(fight, attacker, victim);
  if (had_stamina && victim.stamina == 0) {
    ++victim.score[Metric::groggy];
    victim.stamina = victim.is.fighter.stamina;
    victim.stamina_returns_at = fight.now;
    fight.note(victim, 0, events::Groggy{});
  }
  if (damage <= 0) return;
  victim.hp_returns_at = fight.now + fight.rules.player_hp_delay;
  if (!victim.is.fighter.is_player) victim.enemy = attacker.index;
}

void note_wall(const Fight& fight, FighterState& attacker, const FighterState& victim) {
  auto& noted = attacker.score.skills[attacker.cast.slot].through_wall;
  if (!fight.setup.level || noted || !are_enemies(attacker, victim)) return;
  const Vec3 from = at_height(attacker.location().xy(), victim.location().z);
  if (const auto wall = fight.setup.level->wall_between(from, victim.location()))
    noted = {victim.index, *wall};
}

}  // namespace hitcheck::combat
