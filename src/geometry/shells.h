// Which triangles of a mesh enclose a volume: connected components over welded edges, each tested
// for being closed.
#pragma once

#include "geometry/mesh.h"

namespace hitcheck {

/// Which way the fronts of a closed part look.
enum class Winding : std::uint8_t { outward, inward, mixed };

/// A connected part of a mesh with no open edge.
struct Shell {
  std::vector<std::uint32_t> faces;
  Aabb bounds;
  Winding winding = Winding::outward;
  bool convex = true;
};

/// Vertices at the same position count as one, since exporters split them along hard edges.
std::vector<Shell> closed_shells(const Mesh& mesh);

}  // namespace hitcheck
