#include "collider/read/read_input.h"

#include "core/wording.h"
#include "load/scenario_keys.h"
#include "load/scene/read_actors.h"
#include "load/scene/read_arc.h"
#include "load/scene/read_frames.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_shape.h"

namespace hitcheck::collider {
namespace {

struct ArcChangeKeys : ObjectKeys {
  ArcChangeKeys() : ObjectKeys("arc_key") {}
  Key<double> time{this, "time", takes::seconds({.low = 0, .high = Motion::longest}), required,
                   "Later than that of the key before it."};
  ArcKeys sizes{this, by_default("as before"), {.low = 0, .high = 360}};
};

struct ColliderKeys : ObjectKeys {
  ColliderKeys() : ObjectKeys("collider", {&keys<ScenarioKeys>(), &frame_keys()}) {}
  Key<Setting> shape{this, "shape", takes::object(shape_keys()), required,
                     "An `arc`. Its inner radius may be 0, and its angle 360."};
  Key<double> tolerance{this, "tolerance", takes::centimetres(positive), 1,
                        "The gap that is acceptable."};
  Key<std::vector<Setting>> changes{this, "keys",
                                    takes::list_of(takes::object(keys<ArcChangeKeys>())), omissible,
                                    "How the arc changes. Sizes run evenly from key to key, and "
                                    "`segments` holds until the next."};
  Key<std::vector<Setting>> probes{this, "probes",
                                   takes::list_of(takes::object(moving_actor_keys())), omissible,
                                   "Bodies to test against the arc, in its space."};
  Key<std::string> mesh_name{this, "mesh_name", takes::text(), by_default("the scenario's name"),
                             "The name of the exported mesh."};
  Key<double> export_time{this, "export_time", takes::seconds(not_negative),
                          by_default("the time of the widest gap"),
                          "The moment at which it is exported."};
};

std::vector<ArcKey> read_arc_keys(const Setting& shape, std::span<const Setting> items) {
  const auto& key = keys<ArcChangeKeys>();
  std::vector<ArcKey> arcs{{0, read_ring_sector(shape, "shape type for a collider")}};
  for (const Setting& item : items) {
    const ArcKey next{key.time.of(item), key.sizes.read(item, arcs.back().arc)};
    if (&item != &items.front()) check_key_order(key.time.at(item), next.time, arcs.back().time);
    if (next.time == 0) arcs.clear();
    RingSector just_before = next.arc;
    if (!arcs.empty()) just_before.segments = arcs.back().arc.segments;
    check_segments(just_before, item);
    arcs.push_back(next);
  }
  return arcs;
}

/// Unreal matches collision to its mesh by name, and keeps only these characters in one.
std::string unreal_name(std::string name) {
  for (char& c : name) {
    if (static_cast<unsigned char>(c) < 0x80 && std::isalnum(static_cast<unsigned char>(c)) == 0)
      c = '_';
  }
  return name;
}

}  // namespace

const ObjectKeys& scenario_keys() {
  return keys<ColliderKeys>();
}

ColliderInput read_input(const Loader& loader, const Setting& scenario, const std::string& name) {
  const auto& key = keys<ColliderKeys>();
  const Setting shape = key.shape.of(scenario);
  ColliderInput input{.keys = read_arc_keys(shape, key.changes.value_or(scenario)),
                      .probes = read_actors(loader, key.probes.value_or(scenario)),
                      .tolerance = key.tolerance.of(scenario),
                      .mesh_name = unreal_name(key.mesh_name.value_or(scenario, name)),
                      .export_time = key.export_time.find(scenario),
                      .place = keys<ArcChangeKeys>().sizes.segments.at(shape).place()};
  double last_key = input.keys.back().time;
  bool moves = false;
  for (const Actor& probe : input.probes) {
    last_key = std::max(last_key, probe.motion.duration());
    moves = moves || probe.motion.moves();
  }
  const auto most =
      std::ranges::max_element(input.keys, {}, [](const ArcKey& at) { return at.arc.segments; });
  input.times =
      read_frames(scenario, last_key, moves,
                  20 * input.probes.size() + static_cast<std::size_t>(most->arc.segments));
  return input;
}

}  // namespace hitcheck::collider
