#include "combat/read/read_setup.h"

#include <fmt/core.h>

#include "combat/read/read_combatant.h"
#include "combat/read/read_tactics.h"
#include "core/add_unique.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/polygon.h"
#include "load/scene/read_level.h"

namespace hitcheck::combat {
namespace {

constexpr Rule starts_in_wall{"starts-in-wall", Severity::warning};

/// The usual slip is to write milliseconds.
KeyType<double> delay() {
  KeyType<double> type = takes::seconds({.low = 0, .high = 5});
  type.read = [most = type.form.bounds.high](const Setting& setting) {
    const double value = setting.number(not_negative);
    if (value > most)
      setting.fail(fmt::format("a {} of {} s is more than any game can bear", setting.key(),
                               shortest(value)),
                   fmt::format("It is in seconds: write {} for {} ms.", shortest(value / 1000),
                               shortest(value)));
    return value;
  };
  return type;
}

struct NetworkKeys : ObjectKeys {
  NetworkKeys() : ObjectKeys("network") {}
  Key<double> latency{this, "latency", delay(), 0, "The time that a message takes, one way."};
  Key<double> jitter{this, "jitter", delay(), 0,
                     "Each message takes up to this much more or less."};
  Key<double> update_rate{this, "update_rate", takes::number(positive), by_default("at every tick"),
                          "How many times a second the server sends what has changed."};
};

struct FightKeys : ObjectKeys {
  FightKeys() : ObjectKeys("fight", {&roster_keys(), &keys<AnimationKeys>(), &tracing_keys()}) {}
  Key<std::vector<Setting>> fighters{this, "fighters",
                                     takes::list_of(takes::object(combatant_keys()), 1), required,
                                     "Any number, on any teams."};
  Key<Setting> level{this, "level", takes::object(level_keys()), omissible,
                     "It stops fighters and shots, but not melee."};
  Key<double> duration{this, "duration",
                       takes::seconds({.low = 0, .high = Motion::longest, .above_low = true}), 60,
                       "The game time that each fight lasts."};
  Key<bool> paths{this, "paths", takes::boolean(), true,
                  "Fighters who start on the level's floor follow it, and find their way round "
                  "walls. Otherwise they walk straight, at their own height."};
  Key<double> fps{this, "fps", takes::number({.low = 1, .high = 1000}), 60, "Ticks a second."};
  Key<double> jitter{this, "jitter", takes::number({.low = 0, .high = 0.9}), 0,
                     "Each frame's length varies evenly by up to this share. Without it, every "
                     "swing meets the ticks at the same phase."};
  Key<std::optional<Setting>> network{this, "network",
                                      takes::or_null(takes::object(keys<NetworkKeys>())), omissible,
                                      "What lies between remote fighters and the server."};
};

void put_on_floor(const Level& level, FightSetup& setup) {
  constexpr double widest_detour = 3000;
  Rect area;
  for (const Combatant& self : setup.fighters) area.add(self.location.xy());
  const Rect whole = level.walked().bounds().footprint();
  area = area.grown(widest_detour);
  if (!area.overlaps(whole)) return;
  area = Rect::around(clipped(corners_of(area), corners_of(whole.grown(1))));
  std::map<std::pair<double, double>, std::shared_ptr<const Ground>> by_size;
  for (Combatant& self : setup.fighters) {
    const Aabb& body = self.hurtbox.bounds;
    const AgentSettings agent{.headroom = body.high.z - body.low.z, .radius = self.hurtbox.radius};
    auto& ground = by_size[{agent.radius, agent.headroom}];
    if (!ground) ground = std::make_shared<const Ground>(level.walked(), area, agent);
    const auto footing = ground->footing_at(self.location + Vec3{0, 0, body.low.z});
    if (footing) std::tie(self.ground, self.footing) = std::pair(ground, *footing);
  }
}

void place_in_level(const Level& level, FightSetup& setup) {
  std::map<std::pair<double, double>, std::shared_ptr<const WallSweep>> by_heights;
  for (Combatant& self : setup.fighters) {
    const Interval heights{self.location.z + self.hurtbox.bounds.low.z,
                           self.location.z + self.hurtbox.bounds.high.z};
    auto& walls = by_heights[{heights.low, heights.high}];
    if (!walls && !self.ground) walls = std::make_shared<const WallSweep>(level.walked(), heights);
    self.walls = walls;
    if (const auto solid = level.walked().solid_at(self.location)) {
      setup.findings.push_back(make_finding(
          starts_in_wall, self.fighter.place,
          fmt::format("{} starts inside {}", quote(self.fighter.name), quote(level.names[*solid])),
          "Move it. Its location is its centre, not its feet."));
    }
  }
  std::ranges::copy(level.findings, std::back_inserter(setup.findings));
}

Network read_network(const Setting& setting, const FightSetup& setup) {
  if (std::ranges::none_of(setup.fighters, &Combatant::remote))
    setting.fail("no fighter is a player, so nobody uses the network",
                 R"(Give a fighter "remote": true.)");
  const auto& key = keys<NetworkKeys>();
  return {key.latency.of(setting), key.jitter.of(setting),
          1 / key.update_rate.value_or(setting, setup.fps)};
}

SpecialLines special_lines(const Vocabulary& names) {
  SpecialLines special{names.line("stagger"), names.line("leech"), names.line("stamina_damage")};
  for (const std::string& resource : names.resources) {
    special.resource_damage.push_back(names.line(resource + "_damage"));
    special.resource_gain.push_back(names.line(resource + "_gain"));
  }
  return special;
}

/// The skills that a fighter's tactic names, and those that they lead to.
void check_castable(const Combatant& self, AbilityBook& book) {
  std::vector<int> skills;
  skills.reserve(self.options.size() + self.bag.size() + self.script.size());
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

const ObjectKeys& fight_keys() {
  return keys<FightKeys>();
}

FightSetup read_setup(const Loader& loader, const Setting& scenario, const std::string& encoding) {
  const auto& key = keys<FightKeys>();
  Profile profile = Profile::named_by(loader, scenario);
  profile.encoding = encoding;
  FightSetup setup{.interpolation_field = profile.name_of(Column::interpolate),
                   .duration = key.duration.of(scenario),
                   .fps = key.fps.of(scenario),
                   .jitter = key.jitter.of(scenario)};
  const std::vector<Setting> items = key.fighters.of(scenario);
  Rules rules = profile.rules();
  for (const Setting& item : items) add_condition_names(item, rules.names);
  Roster roster(loader, scenario, items, profile, std::move(rules));
  if (roster.items) setup.known_items = roster.items->ids();
  AbilityBook book(loader, scenario, roster, setup.findings);

  for (std::size_t i = 0; i < items.size(); ++i) {
    setup.fighters.push_back(
        read_combatant(loader, items[i], roster.fighters[i], roster.rules.fight));
    setup.fighters.back().team = add_unique(setup.teams, roster.fighters[i].team);
    read_tactics(items[i], i, roster, book, setup);
    check_castable(setup.fighters.back(), book);
  }
  book.finish();
  setup.rules = roster.rules;
  setup.special = special_lines(setup.rules.names);
  setup.knobs = roster.edits.knobs();
  setup.skill_names = roster.skills.named_ids();
  if (const auto level = key.level.find(scenario)) {
    setup.level = read_level(loader, *level);
    if (key.paths.of(scenario)) put_on_floor(*setup.level, setup);
    place_in_level(*setup.level, setup);
  }
  if (const auto network = key.network.value_or(scenario))
    setup.network = read_network(*network, setup);
  return setup;
}

}  // namespace hitcheck::combat
