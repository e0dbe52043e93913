#include "sight/read/read_questions.h"

#include <fmt/core.h>

#include "core/glob.h"
#include "core/wording.h"
#include "load/keys/takes.h"
#include "sight/read/numbered_names.h"
#include "sight/read/read_floor.h"
#include "sight/read/read_route.h"
#include "unreal/names.h"

namespace hitcheck::sight {
namespace {

constexpr double usual_crouch_height = 90;
constexpr Bounds walking_speeds{.low = 1, .high = 1e5};
constexpr auto mount_names =
    std::to_array<Named<Mounts>>({{"walls", Mounts::walls},
                                  {"walls_and_ceilings", Mounts::walls_and_ceilings},
                                  {"anywhere", Mounts::anywhere}});

struct IntruderKeys : ObjectKeys {
  IntruderKeys() : ObjectKeys("intruder") {}
  Key<std::string> name{this, "name", takes::text(), required, "Results are listed by it."};
  Key<Setting> from{this, "from", location_type(), by_default("the map's first player start"),
                    "Where its feet are at time 0."};
  Key<Setting> to{this, "to", location_type(), required,
                  "Where it must get to, within the scenario's `duration`."};
  Key<double> speed{this, "speed", takes::number(walking_speeds, "cm/s"), 300,
                    "How fast it walks."};
  Key<double> target_height{this, "target_height", takes::centimetres(not_negative),
                            by_default("the scenario's"), "How tall it is."};
  Key<double> radius{this, "radius", agent_radius_type(),
                     by_default("the scenario's `agent_radius`"), "Of its body."};
  Key<bool> crouch{this, "crouch", takes::boolean(),
                   by_default("whether one of the next two is given"),
                   "Whether it may crouch, behind low cover or under a low roof."};
  Key<double> crouch_height{this, "crouch_height", takes::centimetres(positive),
                            usual_crouch_height, "How tall it is then."};
  Key<double> crouch_speed{this, "crouch_speed", takes::number(walking_speeds, "cm/s"),
                           by_default("half its speed"), "How fast it walks then."};
  Key<double> reaction_time{this, "reaction_time", takes::seconds({.low = 0, .high = 60}), 0,
                            "The route must stay unseen for a player who is up to this late."};
  Key<double> cell{this, "cell", takes::centimetres({.low = 1, .high = 1000}),
                   by_default("10 to 25, by the size of the floor"),
                   "The size of the cells that are searched."};
};

struct StartKeys : ObjectKeys {
  StartKeys() : ObjectKeys("spawn") { exactly_one = {&location, &nodes}; }
  Key<std::string> name{this, "name", takes::text(), omissible,
                        "Results are listed by it. It is needed with a `location`."};
  Key<Setting> location{this, "location", location_type(), omissible, "Where its feet are."};
  Key<std::string> nodes{this, "nodes", takes::text("pattern"), omissible,
                         "A start at each actor or node whose name matches."};
  Key<std::string> team{this, "team", takes::text(), by_default("none, so that it is against all"),
                        "Starts of one team may see each other."};
};

struct SpawnKeys : ObjectKeys {
  SpawnKeys() : ObjectKeys("spawns") {}
  Key<std::vector<Setting>> starts{
      this, "starts", takes::list_of(takes::object(keys<StartKeys>()), 1),
      by_default("the map's player starts, with their tags as teams; or nodes named like a spawn"),
      "Where players appear."};
  Key<double> range{this, "range", takes::centimetres(positive), by_default("no limit"),
                    "How far a player sees, all round."};
};

struct LineKeys : ObjectKeys {
  LineKeys() : ObjectKeys("sight_lines") {}
  Key<double> range{this, "range", takes::centimetres(positive), omissible,
                    "A weapon's range. Longer lines are reported as lanes."};
  Key<int> count{this, "count", takes::integer({.low = 1, .high = 50}), 5,
                 "How many of the longest lines are listed."};
};

struct CoverKeys : ObjectKeys {
  CoverKeys() : ObjectKeys("cover") {}
  Key<double> crouch_height{this, "crouch_height", takes::centimetres(positive),
                            usual_crouch_height,
                            "How tall a crouched player is. A standing one has the target height."};
  Key<double> within{this, "within", takes::centimetres(positive), 500,
                     "Floor that is further than this from cover counts as open."};
};

struct CameraKeys : ObjectKeys {
  CameraKeys() : ObjectKeys("cameras") {}
  Key<double> far_angle{this, "far_angle", takes::degrees({.low = 5, .high = 360}), 90,
                        "The whole angle of each camera's cone."};
  Key<double> far_distance{this, "far_distance", takes::centimetres(positive), 3000,
                           "How far each sees."};
  Key<double> height{this, "height", takes::centimetres(positive), 250,
                     "How high above the floor they hang, where the ceiling allows it."};
  Key<double> pitch{this, "pitch", takes::degrees({.low = -90, .high = 90}), -10,
                    "How far up they look."};
  Key<std::string> region{this, "region", takes::text(), by_default("the whole floor"),
                          "The name of the region to cover."};
  Key<double> share{this, "share", takes::number({.low = 0, .high = 1, .above_low = true}),
                    by_default("1 of a region; 0.9 of the floor"), "How much of it must be seen."};
  Key<Mounts> mounts{this, "mounts", takes::choice(mount_names, "place"),
                     Mounts::walls_and_ceilings,
                     "Where a camera could hang. `anywhere` allows poles."};
  Key<std::vector<Setting>> places{this, "places", takes::list_of(location_type(), 1), omissible,
                                   "In place of that: the only places to choose from."};
  Key<bool> add{this, "add", takes::boolean(), false,
                "What the scenario's observers see counts as covered already."};
};

KeyType<Setting> question_type(const ObjectKeys& declared) {
  return takes::either({takes::boolean().form, takes::object(declared).form});
}

struct QuestionKeys : ObjectKeys {
  QuestionKeys() : ObjectKeys("questions") {}
  Key<std::vector<Setting>> intruders{
      this, "intruders", takes::list_of(takes::object(keys<IntruderKeys>())), omissible,
      "For each, the earliest route that no observer sees."};
  Key<Setting> spawns{this, "spawns", question_type(keys<SpawnKeys>()), omissible,
                      "Which starts see each other, and from how much floor each is seen."};
  Key<Setting> sight_lines{this, "sight_lines", question_type(keys<LineKeys>()), omissible,
                           "The longest lines of sight."};
  Key<Setting> cover{this, "cover", question_type(keys<CoverKeys>()), omissible,
                     "How far each spot is from cover."};
  Key<Setting> cameras{this, "cameras", question_type(keys<CameraKeys>()), omissible,
                       "The fewest cameras that cover the floor or a region."};
};

/// `true` asks with the defaults.
std::optional<Setting> question(const Setting& scenario, const KeyInfo& key,
                                const ObjectKeys& declared) {
  auto given = key.in(scenario);
  if (given && given->kind() == ValueKind::boolean)
    return given->boolean() ? std::optional(Setting::parse(
                                  source_made_from("{}", given->place(), given->written_in())))
                            : std::nullopt;
  if (given) declared.check(*given);
  return given;
}

Intruder read_intruder(const Setting& item, const SightInput& input, UniqueNames& names) {
  const auto& key = keys<IntruderKeys>();
  Intruder intruder;
  intruder.name = names.read(key.name.at(item));
  intruder.place = item.place();
  intruder.radius = key.radius.value_or(item, input.agent.radius);
  const Footing footing{input.level, 0, intruder.radius};
  const std::vector<Vec3> starts = input.level.player_starts();
  const bool from_start = !key.from.in(item) && !starts.empty();
  intruder.ends = {
      from_start ? over_floor(starts.front(), footing) : read_location(key.from.of(item), footing),
      read_location(key.to.of(item), footing)};
  intruder.end_places = {key.from.in(item).value_or(item).place(), key.to.at(item).place()};
  intruder.speed = key.speed.of(item);
  intruder.height = key.target_height.in(item) ? key.target_height.find(item) : input.target_height;
  if (key.crouch.value_or(item, key.crouch_height.in(item) || key.crouch_speed.in(item)))
    intruder.crouch = {
        key.crouch_height.of(item),
        std::min(key.crouch_speed.value_or(item, intruder.speed / 2), intruder.speed)};
  intruder.reaction = key.reaction_time.of(item);
  intruder.cell = key.cell.find(item);
  return intruder;
}

class StartList {
 public:
  explicit StartList(const SightInput& input) : footing_{input.level, 0, input.agent.radius} {}

  void add(const std::string& name, const std::string& team, Vec3 at, const Place& place) {
    starts.push_back({names_.take(name), team, over_floor(at, footing_), place});
  }

  /// Whether any matches.
  bool add_nodes(std::string_view pattern, const std::string& team, const Place& place) {
    const std::size_t before = starts.size();
    for (const Marker& marker : footing_.level.markers) {
      if (matches_glob(pattern, marker.name))
        add(marker.name, team, marker.transform.origin, place);
    }
    return starts.size() > before;
  }

  void add(const Setting& item) {
    const auto& key = keys<StartKeys>();
    if (&one_of(item, key.exactly_one) == &key.location)
      return add(key.name.of(item), key.team.value_or(item),
                 read_location(key.location.of(item), footing_), item.place());
    if (!add_nodes(key.nodes.of(item), key.team.value_or(item), item.place()))
      key.nodes.at(item).fail("no node of the level matches " + quote(key.nodes.of(item)),
                              "hitcheck inspect lists the level's nodes.");
  }

  std::vector<Spawn> starts;

 private:
  Footing footing_;
  NumberedNames names_;
};

SpawnQuestion read_spawns(const Setting& given, const SightInput& input) {
  constexpr std::size_t most_starts = 500;
  const auto& key = keys<SpawnKeys>();
  StartList list(input);
  for (const Setting& item : key.starts.value_or(given)) list.add(item);
  for (const MapActor& actor :
       key.starts.in(given) ? std::span<const MapActor>() : input.level.placed_actors()) {
    if (actor.is_player_start)
      list.add(actor.label, is_none(actor.start_tag) ? "" : actor.start_tag, actor.place.origin,
               given.place());
  }
  if (list.starts.empty() && !list.add_nodes("*player*start*", "", given.place()) &&
      !list.add_nodes("*spawn*", "", given.place()))
    given.fail("the level has no player starts",
               R"(List them, as in "spawns": {"starts": [{"name": "a", "location": [0, 0]}]}.)");
  if (list.starts.size() > most_starts)
    given.fail(
        fmt::format("there are {} starts, and the limit is {}", list.starts.size(), most_starts),
        R"(List fewer as "starts".)");
  return {std::move(list.starts), key.range.value_or(given, Bounds::largest)};
}

CameraQuestion read_cameras(const Setting& given, const SightInput& input) {
  const auto& key = keys<CameraKeys>();
  CameraQuestion cameras;
  cameras.like = {.far_angle = key.far_angle.of(given),
                  .far_distance = key.far_distance.of(given),
                  .cone = input.target_height ? Cone::round : Cone::upright,
                  .pitch = input.target_height ? key.pitch.of(given) : 0};
  cameras.height =
      input.target_height ? key.height.of(given) : key.height.value_or(given, input.eye_height);
  if (const auto name = key.region.in(given))
    cameras.region = &name->choice(input.regions, "region") - input.regions.data();
  cameras.share = key.share.value_or(given, cameras.region ? 1 : 0.9);
  cameras.mounts = key.mounts.of(given);
  for (const Setting& place : key.places.value_or(given))
    cameras.places.push_back(read_location(place, {input.level, cameras.height}));
  cameras.adds = key.add.of(given) && !input.observers.empty();
  cameras.place = given.place();
  return cameras;
}

}  // namespace

const ObjectKeys& question_keys() {
  return keys<QuestionKeys>();
}

bool asks_questions(const Setting& scenario) {
  return std::ranges::any_of(question_keys().all(), [&](const KeyInfo* key) {
    const auto given = key->in(scenario);
    return given && (given->kind() != ValueKind::boolean || given->boolean());
  });
}

Questions read_questions(const Setting& scenario, const SightInput& input,
                         std::optional<double> duration) {
  const auto& key = keys<QuestionKeys>();
  Questions questions;
  UniqueNames names;
  for (const Setting& item : key.intruders.value_or(scenario))
    questions.intruders.emplace_back(read_intruder(item, input, names)).duration = duration;
  if (const auto given = question(scenario, key.spawns, keys<SpawnKeys>()))
    questions.spawns = read_spawns(*given, input);
  if (const auto given = question(scenario, key.sight_lines, keys<LineKeys>()))
    questions.lines = {keys<LineKeys>().range.find(*given),
                       static_cast<std::size_t>(keys<LineKeys>().count.of(*given)), given->place()};
  if (const auto given = question(scenario, key.cover, keys<CoverKeys>()))
    questions.cover = {keys<CoverKeys>().crouch_height.of(*given),
                       keys<CoverKeys>().within.of(*given)};
  if (const auto given = question(scenario, key.cameras, keys<CameraKeys>()))
    questions.cameras = read_cameras(*given, input);
  return questions;
}

}  // namespace hitcheck::sight
