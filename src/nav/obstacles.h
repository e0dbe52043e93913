// What keeps an agent from walking a straight line.
#pragma once

#include "nav/agent.h"
#include "physics/world.h"

namespace hitcheck {

struct Obstacle {
  enum class Kind {
    wall,    ///< It is higher than a step, or hangs lower than the head.
    gap,     ///< There is no floor within a step: a pit, a ledge, or too steep a slope.
    narrow,  ///< Two walls are less than the agent's width apart.
  };
  Kind kind = Kind::wall;
  Vec3 feet;             ///< Where the agent meets it.
  std::size_t body = 0;  ///< For a wall, or the nearer of two.
};

/// In order, from feet at `from` to feet at `to`. Past each, the walk goes on where it next can.
std::vector<Obstacle> obstacles_between(const World& world, const AgentSettings& agent, Vec3 from,
                                        Vec3 to);

}  // namespace hitcheck
