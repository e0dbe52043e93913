#include "load/scene/read_actors.h"

#include "geometry/convex.h"
#include "load/keys/takes.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_placement.h"
#include "load/scene/read_shape.h"

namespace hitcheck {
namespace {

struct ActorKeys : ObjectKeys {
  ActorKeys() : ObjectKeys("actor", {&placement_keys()}) {}
  Key<std::string> name{this, "name", takes::text(), required,
                        "Results are listed by it, so each actor of a list has its own."};
  Key<Setting> shape{this, "shape", takes::object(shape_keys()), required, "Its body."};
};

struct MovingActorKeys : ObjectKeys {
  MovingActorKeys() : ObjectKeys("mover", {&actor_keys(), &motion_keys()}) {}
  Key<Rotator> spin{this, "spin", takes::rotator("degrees/s", {.low = -36000, .high = 36000}),
                    Rotator(), "It turns about its own origin."};
};

}  // namespace

const ObjectKeys& actor_keys() {
  return keys<ActorKeys>();
}

const ObjectKeys& moving_actor_keys() {
  return keys<MovingActorKeys>();
}

std::vector<Actor> read_actors(const Loader& loader, std::span<const Setting> items,
                               Shape (*shape_of)(const Loader&, const Setting&)) {
  const auto& key = keys<ActorKeys>();
  std::vector<Actor> actors;
  actors.reserve(items.size());
  UniqueNames names;
  for (const Setting& item : items) {
    actors.push_back({names.read(key.name.at(item)),
                      Body{shape_of(loader, key.shape.of(item)), read_placement(item).transform()},
                      item.place(), read_motion(item)});
    actors.back().motion.spin = keys<MovingActorKeys>().spin.of(item);
    const Aabb bounds = bounds_of(actors.back().body);
    if (std::max(largest_component(bounds.low), largest_component(bounds.high)) >
        4 * Bounds::largest) {
      item.fail("the actor reaches more than 10,000 km out", "Check its size and its scale.");
    }
  }
  return actors;
}

}  // namespace hitcheck
