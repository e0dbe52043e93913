// A level's bodies, ready for rays, sections and containment. Every surface blocks from both sides.
// All queries may run on several threads at once.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "geometry/ray_cast.h"
#include "geometry/shape.h"
#include "physics/broad_phase.h"

namespace hitcheck {

struct RayHit {
  double distance = 0;
  Vec3 normal;  ///< Of unit length, on the side from which the ray came.
  std::size_t body = 0;
};

/// A piece of a level plane's cut through a body.
struct Wall {
  Segment2 segment;
  std::size_t body = 0;
};

class World {
 public:
  explicit World(std::span<const Body> bodies);

  [[nodiscard]] const Aabb& bounds() const { return bounds_; }

  /// The first surface within `range` of a ray with a unit direction. Of two in the same place,
  /// that of the earlier body.
  [[nodiscard]] std::optional<RayHit> cast(const Ray& ray, double range) const;

  /// Every surface that the ray crosses, nearest first.
  [[nodiscard]] std::vector<RayHit> pierce(const Ray& ray, double range) const;

  /// The cuts at height `z` that may reach into `region`, in the order of their bodies.
  [[nodiscard]] std::vector<Wall> section(double z, const Rect& region) const;

  /// The first body that has `point` inside: a shape, or a closed part of a mesh. A closed part
  /// that faces inward is a room, not a solid, unless it is a lone convex block turned inside out.
  [[nodiscard]] std::optional<std::size_t> solid_at(Vec3 point) const;

  /// The first body with a triangle or a round solid within `reach` of `point`.
  [[nodiscard]] std::optional<std::size_t> body_near(Vec3 point, double reach) const;

 private:
  struct Face {
    Triangle triangle;
    std::size_t body;
  };
  struct Round {
    RoundBody solid;
    Body source;
    std::size_t body;
  };
  struct Volume {
    std::vector<std::size_t> faces;  // Sorted.
    Aabb bounds;
    std::size_t body;
    bool hollow;
  };

  void add_mesh(const Mesh& mesh, std::size_t body, std::vector<std::size_t>& doubtful);
  [[nodiscard]] bool stands_alone(const Volume& volume) const;
  [[nodiscard]] bool encloses(const Volume& volume, Vec3 point) const;
  [[nodiscard]] std::vector<std::size_t> parts_in(const Aabb& region) const;

  /// Calls `found` for each crossing of one part within `range`.
  template <class Found>
  void cross_part(std::size_t part, const Ray& ray, double range, Found found) const;

  // A part is a face or, counting on after the faces, a round body.
  std::vector<Face> faces_;
  std::vector<Round> rounds_;
  std::vector<Volume> volumes_;
  BroadPhase parts_;
  BroadPhase volume_tree_;
  Aabb bounds_;
};

}  // namespace hitcheck
