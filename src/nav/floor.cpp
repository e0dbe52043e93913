#include "nav/floor.h"

#include "geometry/trig.h"

namespace hitcheck {

std::vector<double> floors_at(const World& world, Vec2 point, const AgentSettings& agent) {
  constexpr double same_height = 0.01;  // Faces closer than this are one surface.
  if (world.bounds().empty()) return {};
  const Ray up{at_height(point, world.bounds().low.z - 1), {0, 0, 1}};
  const std::vector<RayHit> hits = world.pierce(up, infinity);
  const double least_level = sincos_degrees(agent.max_slope).x - 1e-9;
  std::vector<double> floors;
  bool level = false;
  for (std::size_t i = 0; i < hits.size(); ++i) {
    level = level || std::abs(hits[i].normal.z) >= least_level;
    const double room = i + 1 < hits.size() ? hits[i + 1].distance - hits[i].distance : infinity;
    if (room < same_height) continue;
    const double above = std::min(room / 2, 1.0);
    if (level && room >= agent.headroom - same_height &&
        !world.solid_at(up.at(hits[i].distance + above))) {
      floors.push_back(up.at(hits[i].distance).z);
    }
    level = false;
  }
  return floors;
}

}  // namespace hitcheck
