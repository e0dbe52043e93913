// The damage rules of four public games, each as a profile alone.
#pragma once

#include "support/workspace.h"

namespace hitcheck::test {

/// Aura (DruidMech/GameplayAbilitySystem_Aura). Its curves are in Coefficients.csv.
inline constexpr const char* aura_profile = R"x({"formula": [
  "d = skill.Base * (1 - clamp(defender.Resist, 0, 100) / 100)",
  "d = dice(1, 100) < defender.Block ? d / 2 : d",
  "armour = defender.Armor * (1 - attacker.Pen * curve('Coefficients', 'Pen', attacker.level) / 100)",
  "d = d * (1 - armour * curve('Coefficients', 'Armor', defender.level) / 100)",
  "crit = dice(1, 100) < attacker.Crit - defender.CritResist * curve('Coefficients', 'Crit', defender.level)",
  "damage = crit ? 2 * d + attacker.CritDamage : d"],
  "fighter": {"hp": "80 + 2.5 * self.Vigor + 10 * self.level", "skills": ["Bolt"]},
  "defaults": {"Base": 15, "level": 1, "Vigor": 9, "Resist": 10, "Block": 10, "Armor": 20, "Pen": 10,
               "Crit": 20, "CritResist": 10, "CritDamage": 10},
  "effects": {"Burn": {"duration": 3, "period": 1, "damage": 2}},
  "skills": {"Bolt": {"length": 1, "hit_time": 0.5,
    "applies": [{"effect": "Burn", "if": "chance(0.2 * (1 - defender.Resist / 100))"}]}}})x";

inline constexpr const char* aura_curves =
    "Name,1,10,20,40\nPen,0.25,0.15,0.085,0.035\nArmor,0.333,0.25,0.15,0.085\nCrit,0.15,0.1,0.08,0."
    "06\n";

/// Roguey (AlejandroHernandez996/Roguey-2). Its weapons are in Items.csv.
inline constexpr const char* roguey_profile = R"x({"formula": [
  "max_hit = floor(0.5 + (attacker.level + 8) * (lookup('Items', attacker.Weapon, 'Strength') + 64) / 640)",
  "A = (attacker.level + 8) * (lookup('Items', attacker.Weapon, 'Attack') + 64)",
  "D = (defender.DefenceLevel + 8) * 64",
  "p = A > D ? 1 - (D + 2) / (2 * (A + 1)) : A / (2 * (D + 1))",
  "damage = chance(p) ? dice(1, max(1, max_hit)) : 0"],
  "fighter": {"skills": ["Swing"]}, "defaults": {"level": 10, "DefenceLevel": 5, "Weapon": "iron_sword", "hp": 20},
  "skills": {"Swing": {"length": "4 * 0.6", "hit_time": 0}}})x";

inline constexpr const char* roguey_items = "Name,Attack,Strength\niron_sword,10,11\nclub,0,40\n";

/// PSZ (kion-dgl/psz-godot).
inline constexpr const char* psz_profile = R"x({"formula": [
  "lands = chance(clamp(0.7 + 0.005 * (attacker.Accuracy - defender.Evasion), 0.3, 0.95))",
  "a = attacker.ClassAttack + attacker.WeaponAttack",
  "d = max(1, a - defender.Def / 4 - a * defender.Def / 600)",
  "d = chance(0.05) ? 1.5 * d : d",
  "damage = lands ? max(1, trunc(d * uniform(0.9, 1.1))) : 0"],
  "fighter": {"skills": ["Saber"]},
  "defaults": {"Accuracy": 100, "Evasion": 20, "ClassAttack": 56, "WeaponAttack": 39, "Def": 15, "hp": 900},
  "skills": {"Saber": {"length": 1, "hit_time": 0.5}}})x";

/// A souls-like (leejunejae/UE5_ActionRPG_Core).
inline constexpr const char* souls_profile = R"x({"formula": [
  "d = attacker.Rating * skill.Multiplier * 100 / (100 + defender.Def) * uniform(1 - attacker.Spread, 1 + attacker.Spread)",
  "guard_cost = skill.Stance * (1 - defender.GuardBoost / 100)",
  "guarded = defender.now.blocking && defender.now.stamina >= guard_cost",
  "stamina_damage = guarded ? guard_cost : 0",
  "stagger = defender.now.blocking && !guarded ? 1 : 0",
  "poise_damage = guarded ? 0 : attacker.Rating * skill.Multiplier",
  "damage = guarded ? d * (1 - defender.Negation / 100) : d"],
  "fighter": {"skills": ["Slash"]},
  "defaults": {"Rating": 50, "Multiplier": 1.8, "Def": 100, "Stance": 50, "GuardBoost": 20, "Negation": 60,
               "Poise": 1000, "Spread": 0, "hp": 500},
  "resources": {"poise": {"max": "self.Poise", "stagger": 0.75}},
  "skills": {"Slash": {"length": 1, "hit_time": 0.5}, "Guard": {"length": 100, "blocks": [0, 100]}}})x";

/// Runs fighters "a" and "b" under the profile.
inline Ran run_game(const std::string& kind, const std::string& profile,
                    const std::vector<std::string>& changes = {}) {
  const Workspace folder;
  folder.write("Coefficients.csv", aura_curves);
  folder.write("Items.csv", roguey_items);
  return folder.run(R"({"version": 2, "fighters": [{"name": "a"}, {"name": "b"}], "kind": ")" +
                        kind + R"(", "profile": )" + profile + "}",
                    changes);
}

}  // namespace hitcheck::test
