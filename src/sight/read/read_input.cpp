#include "sight/read/read_input.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "load/scenario_keys.h"
#include "load/scene/read_level.h"
#include "nav/build_floor.h"
#include "sight/read/map_guards.h"
#include "sight/read/read_floor.h"
#include "sight/read/read_observers.h"
#include "sight/read/read_questions.h"
#include "sight/read/read_route.h"

namespace hitcheck::sight {
namespace {

struct RegionKeys : ObjectKeys {
  RegionKeys() : ObjectKeys("region") { exactly_one = {&area, &polygon, &actor}; }
  Key<std::string> name{this, "name", takes::text(), required, "Results are listed by it."};
  Key<Rect> area{this, "area", takes::area(), omissible, "A rectangle, by two opposite corners."};
  Key<std::vector<Vec2>> polygon{this, "polygon", takes::list_of(takes::pair("[x, y]", "cm"), 3),
                                 omissible, "Any other outline."};
  Key<std::string> actor{
      this, "actor", takes::text(), omissible,
      "The label of a map's volume, or of an actor with a box, sphere or capsule."};
  Key<Interval> z{this, "z", takes::heights(), by_default("all"),
                  "The heights of the floor that belongs to it."};
};

struct PlayerKeys : ObjectKeys {
  PlayerKeys() : ObjectKeys("player") {}
  Key<std::string> name{this, "name", takes::text(), required, "Results are listed by it."};
  Key<Setting> route{this, "route", takes::object(route_keys()), required,
                     "The way that its feet go."};
  Key<double> target_height{this, "target_height", takes::centimetres(not_negative),
                            by_default("the scenario's"),
                            "It is looked for in 3D, up to this height above its feet."};
  Key<double> radius{this, "radius", agent_radius_type(),
                     by_default("the scenario's `agent_radius`"),
                     "Of its body. With 0, only the top of its head is looked for."};
};

struct ExposureKeys : ObjectKeys {
  ExposureKeys() : ObjectKeys("exposure") {}
  Key<int> samples{
      this, "samples", takes::integer({.low = 1, .high = 1e5}),
      by_default("500, or more for a large floor; 2,000 in the plane; 100 with an upright cone"),
      "How many spots stand in for all."};
  Key<double> range{this, "range", takes::centimetres(positive), 3000,
                    "How far each of them sees, all round."};
};

struct AuditKeys : ObjectKeys {
  AuditKeys() : ObjectKeys("audit") {}
  Key<std::string> observer{this, "observer", takes::text(), by_default("the first that has a fan"),
                            "The name of the observer whose fan is tried."};
  Key<int> positions{this, "positions", takes::integer({.low = 1, .high = 1e5}), 100,
                     "At how many spots, drawn from the seed."};
  Key<int> headings{this, "headings", takes::integer({.low = 1, .high = 360}), 4,
                    "In how many directions at each."};
  Key<double> tolerance{this, "tolerance", takes::number(positive, "cm²"), 10000,
                        "The area that a fan may leak or lose."};
};

struct SightKeys : ObjectKeys {
  SightKeys() : ObjectKeys("sight", {&keys<ScenarioKeys>(), &question_keys()}) {}
  Key<Setting> level{this, "level", takes::object(level_keys()), required, "What blocks sight."};
  Key<std::vector<Setting>> observers{
      this, "observers", takes::list_of(takes::object(observer_keys())), omissible,
      "Who looks. Without it, a map's own guards do. A scenario needs observers, a grid or both."};
  Key<std::vector<Located<std::optional<Setting>>>> guards{
      this, "guards", takes::map_of(takes::or_null(takes::object(guard_keys()))), omissible,
      "By a pattern of labels, what to change in a map's guards. `null` leaves them out. With this "
      "key, the guards look beside any `observers`."};
  Key<bool> paths{
      this, "paths", takes::boolean(), true,
      "An observer finds its way round walls from each point of its route to the next."};
  Key<double> eye_height{this, "eye_height", takes::centimetres(positive), 170,
                         "How far an eye is above the floor."};
  Key<Setting> grid{this, "grid", takes::object(grid_keys()), omissible,
                    "Maps the floor, and who sees each spot of it. A scenario with a designer's "
                    "question has one anyway."};
  Key<std::string> sight{this, "sight", takes::word({"3d", "plane"}, "way of seeing"), "3d",
                         "With `plane`, which suits top-down games, whatever is given no target "
                         "height is looked for in the level plane of the eye."};
  Key<double> target_height{
      this, "target_height", takes::centimetres(not_negative),
      by_default("170, or none in the plane"),
      "A spot is looked for in 3D at this height above it. Players and regions are this tall."};
  Key<Cone> cone{this, "cone", cone_type(), Cone::round,
                 "A `round` cone has its angle from the gaze, and its range in space, as in "
                 "Unreal. An `upright` one has both as seen from above."};
  Key<double> agent_radius{this, "agent_radius", agent_radius_type(), default_agent_radius,
                           "Of players, and of whoever walks the floor. With 0 they are points, "
                           "and a region is only its spots."};
  Key<bool> compare_3d{this, "compare_3d", takes::boolean(), false,
                       "Warns where 3D, round cones and whole bodies would give another verdict."};
  Key<std::vector<Setting>> regions{
      this, "regions", takes::list_of(takes::object(keys<RegionKeys>())), omissible,
      "Parts of the floor to report on. One with no floor in it is an error."};
  Key<std::vector<Setting>> players{this, "players",
                                    takes::list_of(takes::object(keys<PlayerKeys>())), omissible,
                                    "Those who walk through the level and may be seen."};
  Key<double> duration{this, "duration", takes::seconds(positive),
                       by_default("the longest route or sweep"), "How long the level is watched."};
  Key<double> time_step{this, "time_step", takes::seconds(positive), 0.1,
                        "How often it is looked at. Times are right to a step. A glimpse between "
                        "two steps still counts as seen."};
  Key<Setting> exposure{this, "exposure", takes::object(keys<ExposureKeys>()), omissible,
                        "With no observers: how each spot's exposure is estimated."};
  Key<Setting> audit{this, "audit", takes::object(keys<AuditKeys>()), omissible,
                     "Tries an observer's fan all over the floor."};
  Key<bool> export_fans{this, "export_fans", takes::boolean(), false,
                        "Writes the fans' meshes to `fans.obj`, Y-up and in centimetres."};
};

const MapActor& volume_named(const Setting& label, const Level& level) {
  std::vector<std::string> labels;
  for (const MapActor& actor : level.placed_actors()) {
    if (actor.volume.empty()) continue;
    if (actor.label == label.text()) return actor;
    labels.push_back(actor.label);
  }
  label.fail("the level has no volume " + quote(label.text()), suggest(label.text(), labels));
}

Region read_region(const Setting& setting, const Level& level, UniqueNames& names) {
  const auto& key = keys<RegionKeys>();
  if (&one_of(setting, key.exactly_one) == &key.actor) {
    // A trigger need not reach down to the floor.
    const MapActor& actor = volume_named(key.actor.at(setting), level);
    return {names.read(key.name.at(setting)), setting.place(), actor.outline,
            key.z.value_or(setting, Interval{actor.volume.low.z - default_target_height,
                                             actor.volume.high.z})};
  }
  return {names.read(key.name.at(setting)), setting.place(),
          &one_of(setting, key.exactly_one) == &key.area ? corners_of(key.area.of(setting))
                                                         : key.polygon.of(setting),
          key.z.value_or(setting, Region().z)};
}

void read_players(std::span<const Setting> items, double radius, SightInput& input) {
  const auto& key = keys<PlayerKeys>();
  UniqueNames names;
  for (const Setting& item : items) {
    const auto height = key.target_height.find(item);
    const double own_radius = key.radius.value_or(item, radius);
    input.players.push_back(
        {names.read(key.name.at(item)),
         read_route(key.route.of(item), {input.level, 0, own_radius}, Repeat::once).first,
         height ? height : input.target_height, own_radius, item.place()});
  }
}

std::optional<double> read_target_height(const Setting& scenario) {
  const auto& key = keys<SightKeys>();
  std::optional<double> height = key.target_height.find(scenario);
  if (key.sight.of(scenario) == "3d") height = height.value_or(default_target_height);
  const std::optional<double> of_grid = read_grid_target_height(key.grid.section(scenario));
  return of_grid ? of_grid : height;
}

void read_times(const Setting& scenario, SightInput& input) {
  constexpr double most_times = 1e6;
  double longest = 0;
  for (const Observer& observer : input.observers)
    longest = std::max({longest, observer.route.duration(), observer.sweep.duration()});
  for (const Player& player : input.players) longest = std::max(longest, player.route.duration());
  const auto& key = keys<SightKeys>();
  input.time_step = key.time_step.of(scenario);
  const double count =
      std::max(std::ceil(key.duration.value_or(scenario, longest) / input.time_step - 1e-9), 1.0);
  if (count > most_times)
    scenario.fail(fmt::format("the duration has {} time steps, and the limit is {}",
                              rounded(count, 0), rounded(most_times, 0)),
                  "Give a shorter duration or a longer time_step.");
  for (int i = 0; i < count; ++i) input.times.push_back(i * input.time_step);
}

std::optional<Setting> grid_of(const Setting& scenario, const Level& level) {
  if (keys<SightKeys>().grid.in(scenario) || !asks_questions(scenario))
    return keys<SightKeys>().grid.find(scenario);
  const std::string text =
      fmt::format(R"({{"cell": {}, "area": "auto", "start": "auto"}})",
                  level.built_up.empty() ? 25 : std::max(walking_cell(level.built_up), 25.0));
  return Setting::parse(source_made_from(text, scenario.place(), scenario.written_in()));
}

AuditPlan read_audit(const Setting& audit, const SightInput& input) {
  const auto& key = keys<AuditKeys>();
  const auto name = key.observer.in(audit);
  const auto with_fan = std::ranges::find_if(
      input.observers, [](const Observer& observer) { return observer.fan.has_value(); });
  const Observer* observer = with_fan == input.observers.end() ? nullptr : &*with_fan;
  if (name) observer = &name->choice(input.observers, "observer");
  if (observer == nullptr || !observer->fan)
    audit.fail("there is no fan to audit", "Give the observer far_casts.");
  return {*observer, *observer->fan, key.positions.of(audit), key.headings.of(audit),
          key.tolerance.of(audit)};
}

}  // namespace

const ObjectKeys& scenario_keys() {
  return keys<SightKeys>();
}

SightInput read_input(const Loader& loader, const Setting& scenario, std::uint64_t seed) {
  const auto& key = keys<SightKeys>();
  const double radius = key.agent_radius.of(scenario);
  const AgentSettings agent = read_agent(key.grid.section(scenario), radius);
  SightInput input{.shared_level = read_level(loader, key.level.of(scenario)),
                   .target_height = read_target_height(scenario),
                   .regions_have_bodies = agent.radius > 0,
                   .compare_3d = key.compare_3d.of(scenario),
                   .agent = agent,
                   .eye_height = key.eye_height.of(scenario),
                   .seed = seed,
                   .export_fans = key.export_fans.of(scenario),
                   .place = scenario.place()};
  input.findings = input.level.findings;
  const Cone cone = key.cone.of(scenario);
  Wayfinder ways(input.level.walked(), agent);
  const bool paths = key.paths.of(scenario);
  input.observers =
      read_observers(key.observers.value_or(scenario), input, cone, paths ? &ways : nullptr);
  if (key.guards.in(scenario) || !key.observers.in(scenario))
    add_map_guards(key.guards.value_or(scenario), cone, paths, ways, input);
  const auto grid = grid_of(scenario, input.level);
  for (const KeyInfo* part : KeyList{&key.regions, &key.audit, &key.exposure}) {
    if (!grid && part->in(scenario))
      part->at(scenario).fail(quote(part->name) + " needs a floor", R"(Add "grid": {"cell": 25}.)");
  }
  if (!grid && input.observers.empty())
    scenario.fail("there is neither an observer nor a grid",
                  R"(Give "observers", or a "grid" for a map of how exposed each spot is.)");
  // A scene with no floor need be no whole level, and a sky hides nothing of it.
  if (!grid)
    std::erase_if(input.findings, [](const Finding& own) {
      return own.rule == rules::doubtful_unit.id || own.rule == rules::doubtful_up_axis.id ||
             own.rule == rules::backdrop.id;
    });
  if (grid) read_floor(*grid, input);
  UniqueNames names;
  for (const Setting& item : key.regions.value_or(scenario))
    input.regions.push_back(read_region(item, input.level, names));
  read_players(key.players.value_or(scenario), radius, input);
  read_times(scenario, input);
  input.questions = read_questions(scenario, input, key.duration.find(scenario));
  if (const auto audit = key.audit.find(scenario)) input.audit = read_audit(*audit, input);
  if (input.observers.empty()) {
    const Setting exposure = key.exposure.section(scenario);
    const int in_3d = cone == Cone::round ? 500 : 100;
    input.exposure_samples =
        keys<ExposureKeys>().samples.value_or(exposure, input.target_height ? in_3d : 2000);
    input.sampled_eye = {.far_distance = keys<ExposureKeys>().range.of(exposure), .cone = cone};
    input.samples_grow = cone == Cone::round && !keys<ExposureKeys>().samples.in(exposure);
  }
  return input;
}

}  // namespace hitcheck::sight
