#include "load/scene/read_actors.h"

#include "geometry/convex.h"
#include "load/scene/read_placement.h"
#include "load/scene/read_shape.h"

namespace hitcheck {

std::vector<Actor> read_actors(const Loader& loader, std::span<const Setting> items,
                               Setting::Keys more_keys) {
  more_keys.insert(more_keys.end(), {"name", "shape", "location", "rotation", "scale"});
  std::vector<Actor> actors;
  UniqueNames names;
  for (const Setting& item : items) {
    item.allow(more_keys);
    actors.push_back({names.read(item),
                      {read_shape(loader, item.at("shape")), read_placement(item).transform()},
                      item.place()});
    const Aabb bounds = bounds_of(actors.back().body);
    if (std::max(largest_component(bounds.low), largest_component(bounds.high)) >
        4 * Bounds::largest) {
      item.fail("the actor reaches more than 10,000 km out", "Check its size and its scale.");
    }
  }
  return actors;
}

}  // namespace hitcheck
