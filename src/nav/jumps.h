// The ways from one part of a floor to another that a player takes, though they are no walk.
#pragma once

#include <set>

#include "nav/agent.h"
#include "nav/floor.h"
#include "physics/world.h"

namespace hitcheck {

struct Jumps {
  double height = 0;  ///< That can be climbed.
  double drop = 0;
  std::vector<double> lengths;  ///< By part: how far one jumps from it, and onto it.
  std::vector<bool> doors;      ///< By body: whether it opens.
};

/// By part: those that can be reached from it by one jump, drop or door. Every span must be in a
/// part.
std::vector<std::set<std::uint32_t>> jumps_between(const World& world, const Floor& floor,
                                                   const FloorParts& parts,
                                                   const AgentSettings& agent, const Jumps& jumps);

}  // namespace hitcheck
