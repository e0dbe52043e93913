// The shapes that actors have, each about its own origin.
#pragma once

#include <variant>

#include "geometry/mesh.h"
#include "geometry/transform.h"

namespace hitcheck {

struct Box {
  Vec3 extent;  ///< Half sizes.
};

/// Along Z, with the caps included in `half_height`. Up to `radius` it is a sphere.
struct Capsule {
  double radius = 0;
  double half_height = 0;
  [[nodiscard]] double half_axis() const { return std::max(half_height - radius, 0.0); }
};

struct Cylinder {
  double radius = 0;
  double half_height = 0;
};

/// The union of closed convex meshes that face outward.
struct Hulls {
  std::vector<MeshPtr> pieces;
};

/// Any triangles, closed or not.
struct Surface {
  MeshPtr mesh;
};

using Shape = std::variant<Box, Capsule, Cylinder, Hulls, Surface>;

/// A shape in the world.
struct Body {
  Shape shape;
  Transform transform;
};

/// Whether the body is a capsule or a cylinder, which triangles could only approximate.
bool is_round(const Body& body);

/// The body's surface in the world as one mesh per piece, with fronts still facing out after a
/// mirroring scale. None for a round body.
std::vector<Mesh> world_meshes(const Body& body);

Mesh transformed(Mesh mesh, const Transform& transform);

}  // namespace hitcheck
