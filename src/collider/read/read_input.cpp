#include "collider/read/read_input.h"

#include "core/wording.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_shape.h"

namespace hitcheck::collider {
namespace {

std::vector<ArcKey> read_arc_keys(const Setting& scenario) {
  const Setting shape = scenario.at("shape");
  std::ignore =
      shape.at("type").index_in(std::array{std::string("arc")}, "shape type for a collider");
  std::vector<ArcKey> keys{{0, read_ring_sector(shape)}};
  const std::vector<Setting> items = scenario.items_of("keys");
  for (const Setting& item : items) {
    item.allow({"time", "inner_radius", "outer_radius", "height", "angle", "segments"});
    const bool first = &item == &items.front();
    const ArcKey key{item.at("time").number({keys.back().time, 86400, !first}),
                     changed_ring_sector(item, keys.back().arc)};
    if (key.time == 0) keys.clear();
    RingSector just_before = key.arc;
    if (!keys.empty()) just_before.segments = keys.back().arc.segments;
    check_segments(just_before, item);
    keys.push_back(key);
  }
  return keys;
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

ColliderInput read_input(const Loader& loader, const Setting& scenario, const std::string& name) {
  ColliderInput input{.keys = read_arc_keys(scenario),
                      .probes = read_moving_actors(loader, scenario.items_of("probes")),
                      .tolerance = scenario.number_or("tolerance", 1, positive),
                      .mesh_name = unreal_name(scenario.text_or("mesh_name", name)),
                      .place = scenario.at("shape").at("segments").place()};
  double last_key = input.keys.back().time;
  bool moves = false;
  for (const Actor& probe : input.probes) {
    last_key = std::max(last_key, probe.motion.duration());
    moves = moves || probe.motion.moves();
  }
  const auto most =
      std::ranges::max_element(input.keys, {}, [](const ArcKey& key) { return key.arc.segments; });
  input.times =
      read_frames(scenario, last_key, moves,
                  20 * input.probes.size() + static_cast<std::size_t>(most->arc.segments));
  return input;
}

}  // namespace hitcheck::collider
