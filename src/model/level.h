// The geometry of a level, whatever file it came from.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/findings.h"
#include "physics/world.h"

namespace hitcheck {

/// A named node of a level's file, with or without a mesh.
struct Marker {
  std::string name;
  Transform transform;
};

struct Level {
  std::vector<std::string> names;  ///< Of the world's bodies.
  World world;
  std::vector<Marker> markers;
  std::size_t triangles = 0;
  /// Where nearly all the triangles are, if a ground plane or a sky box makes that a small part of
  /// the whole; else the whole.
  Rect built_up;
  double unit = 1;         ///< Centimetres per unit of the file.
  double likely_unit = 1;  ///< The one that gives it the size of a level.
  double stair_step = 0;   ///< The usual rise of its stairs, if it has any.
  std::vector<Finding> findings;
};

using LevelPtr = std::shared_ptr<const Level>;

}  // namespace hitcheck
