#pragma once

#include <array>
#include <memory>
#include <string>

#include "core/named.h"
#include "geometry/convex.h"

namespace hitcheck {

enum class Detection { line, sphere, capsule, box };

inline constexpr auto detection_names = std::to_array<Named<Detection>>({
    {"Line", Detection::line},
    {"Sphere", Detection::sphere},
    {"Capsule", Detection::capsule},
    {"Box", Detection::box},
});

constexpr std::string_view name_of(Detection detection) {
  return detection_names[static_cast<std::size_t>(detection)].name;
}

/// Any shape in place of the four that the engine has.
struct HitShape {
  explicit HitShape(Body source) : body(std::move(source)), pieces(convex_pieces(body)) {}
  Body body;
  std::vector<Convex> pieces;
};

/// What a melee attack tests for hits. The defaults are those of a field that a table leaves out.
struct HitBox {
  Detection detection = Detection::line;
  std::string mesh_tag;  ///< This and the sockets are empty for None.
  std::string start_socket;
  std::string end_socket;
  double radius = 15;
  double half_height = 30;
  Vec3 extent{15, 15, 15};
  bool interpolate = false;
  int interpolation_steps = 4;
  /// If given, it stands as a box would, `extent` holds it, and `radius` grows it on all sides.
  std::shared_ptr<const HitShape> shape;

  /// The same hit box with `outline`, grown by `growth` on all sides, as its volume.
  [[nodiscard]] HitBox with_shape(std::shared_ptr<const HitShape> outline, double growth) const;

  /// Larger by this much on all sides, or smaller. A Line grows into a Sphere.
  [[nodiscard]] HitBox grown(double centimetres) const;

  [[nodiscard]] std::string_view type_name() const { return shape ? "Shape" : name_of(detection); }

  /// The step count in effect: 0 with interpolation off, else at least 2.
  [[nodiscard]] int steps() const { return interpolate ? std::max(interpolation_steps, 2) : 0; }
};

}  // namespace hitcheck
