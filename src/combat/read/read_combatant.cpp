#include "combat/read/read_combatant.h"

#include "combat/read/read_tactics.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "load/game/read_fighter.h"
#include "load/keys/takes.h"
#include "load/scene/read_actors.h"
#include "load/scene/read_shape.h"

namespace hitcheck::combat {
namespace {

struct CombatantKeys : ObjectKeys {
  CombatantKeys() : ObjectKeys("combatant", {&fighter_keys(), &tactic_keys()}) {}
  Key<Vec3> location{this, "location", takes::vector(), by_default("standing on the origin"),
                     "Where its centre starts."};
  Key<double> yaw{this, "yaw", takes::degrees(), 0, "Which way it faces at the start."};
  Key<Setting> shape{this, "shape", takes::object(shape_keys()),
                     by_default("a capsule of radius 30 and half height 96"), "Its body."};
  Key<std::vector<Setting>> weak_points{
      this, "weak_points", takes::list_of(takes::object(actor_keys())), omissible,
      "More of its body, in its own space. A hit that touches one as it lands deals more damage."};
  Key<std::vector<Located<int>>> items{this, "items", takes::map_of(takes::integer(not_negative)),
                                       omissible, "How many it carries, by item ID."};
  Key<double> knockback_multiplier{
      this, "knockback_multiplier", takes::number({.low = 0, .high = 1000}), 1,
      "A knockback on it is multiplied by this, raised to the profile's `knockback_power`."};
  Key<bool> remote{this, "remote", takes::boolean(), by_default("whether it is a player"),
                   "Whether it plays over the `network`."};
};

Hurtbox read_hurtbox(const Loader& loader, const Setting& fighter) {
  const auto& key = keys<CombatantKeys>();
  const auto shape = key.shape.find(fighter);
  std::vector<Body> parts{
      {shape ? read_hurt_shape(loader, *shape) : Capsule{30, default_half_height}}};
  for (Actor& actor : read_actors(loader, key.weak_points.value_or(fighter)))
    parts.push_back(std::move(actor.body));
  return Hurtbox(std::move(parts));
}

std::vector<Stack> read_items(const Setting& fighter) {
  std::vector<Stack> items;
  for (const auto& [count, stack] : keys<CombatantKeys>().items.value_or(fighter)) {
    const std::int64_t id = parse_integer(stack.key()).value_or(0);
    if (id <= 0 || id != static_cast<int>(id) || std::ranges::count(items, id, &Stack::item) > 0)
      stack.fail(quote(stack.key()) + " is not the ID of another item",
                 R"(Key each count by its item's ID, such as "500".)");
    items.push_back({static_cast<int>(id), count});
  }
  return items;
}

}  // namespace

const ObjectKeys& combatant_keys() {
  return keys<CombatantKeys>();
}

Combatant read_combatant(const Loader& loader, const Setting& setting, const Fighter& fighter,
                         const FightRules& rules) {
  if (fighter.hp <= 0)
    setting.fail("its HP is 0 or less, so the fighter would start dead",
                 R"(Correct the table, or give the fighter "hp".)");
  const auto& key = keys<CombatantKeys>();
  Combatant self{
      .fighter = fighter,
      .yaw = key.yaw.of(setting),
      .hurtbox = read_hurtbox(loader, setting),
      .knockback_multiplier = key.knockback_multiplier.of(setting),
      .items = read_items(setting),
      .remote = key.remote.value_or(setting, fighter.is_player),
      .aims_at_self = rules.players_ignore_range && (fighter.is_player || !fighter.is_character)};
  self.location = key.location.value_or(setting, {0, 0, -self.hurtbox.bounds.low.z});
  return self;
}

}  // namespace hitcheck::combat
