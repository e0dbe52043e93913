// The input of a combat scenario. It does not change while fights are played.
#pragma once

#include <map>
#include <set>

#include "hit/hurtbox.h"
#include "model/ability.h"
#include "model/fighter.h"
#include "model/level.h"
#include "nav/ground.h"
#include "nav/wall_sweep.h"

namespace hitcheck::combat {

/// An index into a combatant's abilities.
using Slot = std::size_t;

struct Stack {
  int item = 0;
  int count = 0;
};

struct Weapon {
  std::string name;
  std::vector<Slot> skills;
  int bullet = 0;
  double attack = 0;
  double defence = 0;
};

/// One line of a script.
struct Order {
  enum class Kind { cast, attack, grant, swap };
  double time = 0;
  Kind kind = Kind::cast;
  int skill = 0;
  std::size_t target = 0;
  std::size_t index = 0;     ///< Of the grant or the weapon.
  std::vector<Slot> skills;  ///< What the grant becomes; none revokes it.
};

enum class Quantity { time, hp, hp_fraction, stamina, distance, target_hp, target_hp_fraction };

struct Option {
  struct Test {
    Quantity quantity;
    Interval allowed;
  };
  Slot slot = 0;
  std::vector<Test> tests;
  MaybeExpression condition;
};

struct BagEntry {
  int skill = 0;
  Datum type;
  double weight = 0;
};

enum class Tactic { script, priority, bag, rotation };

struct Combatant {
  Fighter fighter;
  std::size_t team = 0;
  Vec3 location;
  double yaw = 0;
  Hurtbox hurtbox;
  /// In a level, it has the floor that it finds its way over; or else the walls at its own height.
  std::shared_ptr<const Ground> ground;
  Ground::Footing footing;  ///< At the start.
  std::shared_ptr<const WallSweep> walls;

  double knockback_multiplier = 1;
  std::vector<Stack> items;
  bool remote = false;        ///< Its requests cross the network.
  bool aims_at_self = false;  ///< It names itself as the target, so that its casts pass any range.

  std::vector<AbilityPtr> abilities;  ///< Those that it owns, then those that it may be granted.
  std::size_t owned = 0;
  std::vector<Weapon> weapons;  ///< The first is selected at the start.
  std::size_t grants = 1;       ///< Grant 0 is the selected weapon's.

  Tactic tactic = Tactic::script;
  std::vector<Order> script;  ///< In order of time.
  std::vector<Option> options;
  std::vector<BagEntry> bag;

  [[nodiscard]] std::optional<Slot> slot_of(int skill) const {
    for (Slot slot = 0; slot < abilities.size(); ++slot) {
      if (abilities[slot]->skill.id == skill) return slot;
    }
    return std::nullopt;
  }
};

/// Seconds, one way.
struct Network {
  double latency = 0;
  double jitter = 0;
  double update_interval = 0;
};

/// The lines of a formula that do more than lead to the damage, by the vocabulary's index.
struct SpecialLines {
  using Line = std::optional<std::size_t>;
  Line stagger;
  Line leech;
  Line stamina_damage;
  std::vector<Line> resource_damage;  ///< By resource.
  std::vector<Line> resource_gain;
};

struct FightSetup {
  Rules rules;
  SpecialLines special;
  std::map<int, std::string> skill_names;  ///< Of the IDs that stand for names.
  std::vector<Knob> knobs;
  std::optional<std::set<int>> known_items;  ///< Without an item table, every ID exists.
  std::string interpolation_field;           ///< The game's name for the switch, for advice.
  LevelPtr level;
  std::vector<std::string> teams;
  std::vector<Combatant> fighters;
  double duration = 0;
  double fps = 0;
  double jitter = 0;  ///< Of a frame's length, as a share of it.
  std::optional<Network> network;
  std::vector<Finding> findings;
};

}  // namespace hitcheck::combat
