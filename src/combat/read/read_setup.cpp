#include "combat/read/read_setup.h"

#include <fmt/core.h>

#include "combat/read/read_tactics.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "load/scene/read_actors.h"
#include "load/scene/read_level.h"
#include "load/scene/read_placement.h"
#include "load/scene/read_shape.h"

namespace hitcheck::combat {
namespace {

constexpr Rule starts_in_wall{"starts-in-wall", Severity::warning};

Hurtbox read_hurtbox(const Loader& loader, const Setting& fighter) {
  const auto shape = fighter.find("shape");
  std::vector<Body> parts{{shape ? read_shape(loader, *shape) : Capsule{30, default_half_height}}};
  for (Actor& actor : read_actors(loader, fighter.items_of("weak_points")))
    parts.push_back(std::move(actor.body));

  return Hurtbox(std::move(parts));
}

std::vector<Stack> read_items(const Setting& fighter) {
  std::vector<Stack> items;
  for (const Setting& stack : fighter.section("items").members()) {
    const std::int64_t id = parse_integer(stack.key()).value_or(0);
    if (id <= 0 || id != static_cast<int>(id) || std::ranges::count(items, id, &Stack::item) > 0)
      stack.fail(quote(stack.key()) + " is not the ID of another item",
                 R"(Key each count by its item's ID, such as "500".)");
    items.push_back({static_cast<int>(id), stack.integer(not_negative)});
  }
  return items;
}

Combatant read_combatant(const Loader& loader, const Setting& setting, const Fighter& fighter,
                         const Character& row, FightSetup& setup) {
  if (fighter.hp <= 0)
    setting.fail("the row has no HP, so the fighter would start dead",
                 R"(Correct the table, or give the fighter "hp".)");
  if (std::ranges::count(setup.teams, fighter.team) == 0) setup.teams.push_back(fighter.team);
  Combatant self{.fighter = fighter,
                 .team = static_cast<std::size_t>(std::ranges::find(setup.teams, fighter.team) -
                                                  setup.teams.begin()),
                 .yaw = setting.number_or("yaw", 0),
                 .hurtbox = read_hurtbox(loader, setting),
                 .walk_speed = setting.number_or("speed", std::max(row.walk_speed, 0.0),
                                                 {.low = 0, .high = 1e5}),
                 .stamina_rate = setting.number_or("stamina_rate", row.stamina_rate, not_negative),
                 .knockback_multiplier =
                     setting.number_or("knockback_multiplier", 1, {.low = 0, .high = 1000}),
                 .items = read_items(setting),
                 .remote = setting.boolean_or("remote", fighter.is_player)};
  self.location = read_vector_or(setting, "location", {0, 0, -self.hurtbox.bounds.low.z});
  return self;
}

void place_in_level(const Level& level, FightSetup& setup) {
  std::map<std::pair<double, double>, std::shared_ptr<const WallSweep>> by_heights;
  for (Combatant& self : setup.fighters) {
    const Interval heights{self.location.z + self.hurtbox.bounds.low.z,
                           self.location.z + self.hurtbox.bounds.high.z};
    auto& walls = by_heights[{heights.low, heights.high}];
    if (!walls) walls = std::make_shared<const WallSweep>(level.world, heights);
    self.walls = walls;
    if (const auto solid = level.world.solid_at(self.location)) {
      setup.findings.push_back(make_finding(
          starts_in_wall, self.fighter.place,
          fmt::format("{} starts inside {}", quote(self.fighter.name), quote(level.names[*solid])),
          "Move it. Its location is its centre, not its feet."));
    }
  }
  std::ranges::copy(level.findings, std::back_inserter(setup.findings));
}

Network read_network(const Setting& setting, const FightSetup& setup) {
  setting.allow({"latency", "jitter", "update_rate"});
  if (std::ranges::none_of(setup.fighters, &Combatant::remote))
    setting.fail("no fighter is a player, so nobody uses the network",
                 R"(Give a fighter "remote": true.)");
  const auto seconds = [&](std::string_view key) {
    const double value = setting.number_or(key, 0, not_negative);
    if (value > 5)
      setting.at(key).fail(
          fmt::format("a {} of {} s is more than any game can bear", key, shortest(value)),
          fmt::format("It is in seconds: write {} for {} ms.", shortest(value / 1000),
                      shortest(value)));
    return value;
  };
  return {seconds("latency"), seconds("jitter"),
          1 / setting.number_or("update_rate", setup.fps, positive)};
}

/// The skills that a fighter's tactic names, and those that they lead to.
void check_castable(const Combatant& self, AbilityBook& book) {
  std::vector<int> skills;
  for (const Option& option : self.options) skills.push_back(self.abilities[option.slot]->skill.id);
  for (const BagEntry& entry : self.bag) skills.push_back(entry.skill);
  for (const Order& order : self.script) {
    skills.push_back(order.skill);
    for (Slot slot = 0; order.kind == Order::Kind::attack && slot < self.abilities.size(); ++slot) {
      if (self.abilities[slot]->harms()) skills.push_back(self.abilities[slot]->skill.id);
    }
  }
  std::set<Slot> seen;
  for (std::size_t i = 0; i < skills.size(); ++i) {
    const auto slot = self.slot_of(skills[i]);
    if (!slot || !seen.insert(*slot).second) continue;
    const Ability& ability = *self.abilities[*slot];
    book.check(ability);
    skills.push_back(ability.skill.next);
    for (const Cue& cue : ability.cues) skills.push_back(cue.effect.skill);
  }
  book.check(self.fighter);
}

}  // namespace

FightSetup read_setup(const Loader& loader, const Setting& scenario, const std::string& encoding) {
  Profile profile = Profile::named_by(loader, scenario);
  profile.encoding = encoding;
  FightSetup setup{
      .rules = profile.rules(),
      .interpolation_field = profile.name_of(Column::interpolate),
      .duration = scenario.number_or("duration", 60, {.low = 0, .high = 86400, .above_low = true}),
      .fps = scenario.number_or("fps", 60, {.low = 1, .high = 1000}),
      .jitter = scenario.number_or("jitter", 0, {.low = 0, .high = 0.9})};
  const Roster roster(
      loader, scenario, profile,
      Setting::Keys{"location", "yaw", "shape", "items", "knockback_multiplier", "casts",
                    "weak_points", "priority", "weapons", "speed", "stamina_rate", "remote"});
  if (roster.items) setup.known_items = roster.items->ids();
  AbilityBook book(loader, scenario, roster.skills, setup.findings);
  const std::vector<Setting> items = scenario.at("fighters").items();
  for (std::size_t i = 0; i < items.size(); ++i) {
    setup.fighters.push_back(
        read_combatant(loader, items[i], roster.fighters[i], roster.rows[i], setup));
    read_tactics(items[i], i, roster, book, setup);
    check_castable(setup.fighters.back(), book);
  }
  book.finish();
  if (const auto level = scenario.find("level")) {
    setup.level = read_level(loader, *level);
    place_in_level(*setup.level, setup);
  }
  if (const auto network = scenario.find("network"); network && network->kind() != ValueKind::null)
    setup.network = read_network(*network, setup);
  return setup;
}

}  // namespace hitcheck::combat
