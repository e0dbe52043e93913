// The shapes that actors have, each about its own origin.
#pragma once

#include <variant>

#include "geometry/mesh.h"
#include "geometry/transform.h"

namespace hitcheck {

struct Box {
  Vec3 extent;  ///< Half sizes.
  bool operator==(const Box&) const = default;
};

/// Along Z, with the caps included in `half_height`. Up to `radius` it is a sphere.
struct Capsule {
  double radius = 0;
  double half_height = 0;
  [[nodiscard]] double half_axis() const { return std::max(half_height - radius, 0.0); }
  bool operator==(const Capsule&) const = default;
};

struct Cylinder {
  double radius = 0;
  double half_height = 0;
  bool operator==(const Cylinder&) const = default;
};

/// The union of closed convex meshes that face outward.
struct Hulls {
  std::vector<MeshPtr> pieces;
  bool operator==(const Hulls&) const = default;
};

/// Any triangles, closed or not.
struct Surface {
  MeshPtr mesh;
  bool operator==(const Surface&) const = default;
};

struct Body;

/// The union of other bodies, such as those of a physics asset. It serves only to be hit.
struct Parts {
  std::shared_ptr<const std::vector<Body>> bodies;
  bool operator==(const Parts&) const = default;
};

/// Shapes with meshes or parts are equal only if they share them.
using Shape = std::variant<Box, Capsule, Cylinder, Hulls, Surface, Parts>;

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
