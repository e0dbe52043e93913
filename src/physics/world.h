// A level's bodies, ready for rays, sections and containment. Every surface blocks from both sides.
// All queries may run on several threads at once.
#pragma once

#include <optional>
#include <span>
#include <vector>

#include "geometry/box_tree.h"
#include "geometry/ray_cast.h"
#include "geometry/shape.h"
#include "geometry/shells.h"

namespace hitcheck {

struct RayHit {
  double distance = 0;
  Vec3 normal;  ///< Of unit length, on the side from which the ray came.
  std::size_t body = 0;
  std::size_t part = 0;
  bool is_back = false;  ///< It is the back of a triangle that was hit.
};

/// A piece of a level plane's cut through a body.
struct Wall {
  Segment2 segment;
  std::size_t body = 0;
};

class World {
 public:
  static constexpr std::uint32_t no_volume = 0xFFFFFFFF;

  // A part is a face or, counting on after the faces, a round body.
  struct Face {
    Triangle triangle;
    std::uint32_t body;
    std::uint32_t volume;
  };
  struct Round {
    RoundBody solid;
    Body source;
    Aabb bounds;
    std::uint32_t body;
    std::uint32_t volume;
  };
  /// A closed part of a mesh, or a round body.
  struct Volume {
    Aabb bounds;
    std::size_t body;
    Winding winding;
    bool hollow;
  };

  explicit World(std::span<const Body> bodies);

  [[nodiscard]] const Aabb& bounds() const { return bounds_; }
  [[nodiscard]] std::span<const Face> faces() const { return faces_; }
  [[nodiscard]] const Round& round_of(std::size_t part) const {
    return rounds_[part - faces_.size()];
  }
  [[nodiscard]] std::span<const Volume> volumes() const { return volumes_; }
  [[nodiscard]] const BoxTree& part_tree() const { return parts_; }

  /// Visits the faces and the round bodies that may lie over `area`.
  template <class OnFace, class OnRound>
  void for_parts_over(const Rect& area, OnFace on_face, OnRound on_round) const {
    parts_.overlapping({at_height(area.low, -infinity), at_height(area.high, infinity)},
                       [&](std::size_t part) {
                         part < faces_.size() ? on_face(faces_[part]) : on_round(round_of(part));
                       });
  }

  /// The first surface within `range` of a ray with a unit direction. Of two in the same place,
  /// that of the earlier body.
  [[nodiscard]] std::optional<RayHit> cast(const Ray& ray, double range) const;

  /// The first surface between two points. The line stops 0.01 cm short, so that a point on a floor
  /// is not hidden by it.
  [[nodiscard]] std::optional<RayHit> between(Vec3 from, Vec3 to) const;

  /// The cuts at height `z` that may reach into `region`, in the order of their bodies.
  [[nodiscard]] std::vector<Wall> section(double z, const Rect& region) const;

  /// The first body that has `point` inside: a shape, or a closed part of a mesh. A closed part
  /// that faces inward is a room, not a solid, unless it is a lone convex block turned inside out.
  [[nodiscard]] std::optional<std::size_t> solid_at(Vec3 point) const;

  /// The first body with a triangle or a round solid within `reach` of `point`.
  [[nodiscard]] std::optional<std::size_t> body_near(Vec3 point, double reach) const;

 private:
  void add_mesh(const Mesh& mesh, std::uint32_t body, std::vector<std::size_t>& doubtful);
  [[nodiscard]] std::uint32_t volume_of(std::size_t part) const {
    return part < faces_.size() ? faces_[part].volume : round_of(part).volume;
  }
  [[nodiscard]] bool stands_alone(std::size_t index) const;
  [[nodiscard]] bool encloses(std::size_t index, Vec3 point) const;
  [[nodiscard]] std::vector<std::size_t> parts_in(const Aabb& region) const;

  /// Calls `found` for each crossing of one part within `range`.
  template <class Found>
  void cross_part(std::size_t part, const Ray& ray, double range, Found found) const;

  std::vector<Face> faces_;
  std::vector<Round> rounds_;
  std::vector<Volume> volumes_;
  BoxTree parts_;
  BoxTree volume_tree_;
  Aabb bounds_;
};

}  // namespace hitcheck
