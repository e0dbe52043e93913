// The ways that guards find over the floor. That floor is built only once one of them needs it.
#pragma once

#include "nav/agent.h"
#include "nav/floor.h"
#include "physics/world.h"

namespace hitcheck::sight {

class Wayfinder {
 public:
  Wayfinder(const World& world, const AgentSettings& agent) : world_(world), agent_(agent) {}

  /// One that reaches well beyond the area. It is valid until the next call.
  const Floor& floor_around(const Rect& area);

  /// The corners between two eyes that are `height` above the floor. There are none if the straight
  /// line can be walked, if no way is found, or if an end is in the air.
  std::vector<Vec3> corners_between(Vec3 from, Vec3 to, double height);

 private:
  const World& world_;
  AgentSettings agent_;
  Rect area_;
  Floor floor_;
};

}  // namespace hitcheck::sight
