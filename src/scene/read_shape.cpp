#include "scene/read_shape.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "geometry/trig.h"
#include "physics/hull.h"
#include "scene/placement.h"

namespace hitcheck {
namespace {

Shape read_box(const Setting& shape) {
  shape.allow({"type", "extent"});
  return Box{read_vector(shape.at("extent"), positive)};
}

Shape read_sphere(const Setting& shape) {
  shape.allow({"type", "radius"});
  return Capsule{shape.at("radius").number(positive), 0};
}

template <class Round>
Shape read_round(const Setting& shape) {
  shape.allow({"type", "radius", "half_height"});
  return Round{shape.at("radius").number(positive), shape.at("half_height").number(positive)};
}

MeshPtr solid_hull(std::span<const Vec3> points, const Setting& setting) {
  auto hull = hull_of(points);
  if (!hull) setting.fail("the shape is flat, so it encloses nothing", "Give it some thickness.");
  return std::make_shared<const Mesh>(std::move(*hull));
}

Shape read_convex(const Setting& shape) {
  shape.allow({"type", "points"});
  std::vector<Vec3> points;
  for (const Setting& point : shape.at("points").items(4)) points.push_back(read_vector(point));
  return Hulls{{solid_hull(points, shape.at("points"))}};
}

/// A ring sector about Z, centred on +X, as equal prisms with their corners on the two circles.
Shape read_arc(const Setting& shape) {
  shape.allow({"type", "inner_radius", "outer_radius", "height", "angle", "segments"});
  const double inner = shape.at("inner_radius").number(not_negative);
  const double outer = shape.at("outer_radius").number({.low = inner, .above_low = true});
  const double height = shape.at("height").number(positive);
  const double angle = shape.at("angle").number({.low = 0, .high = 360, .above_low = true});
  const int segments = shape.at("segments").integer({.low = 1, .high = 3600});
  if (angle / segments >= 180) {
    shape.at("segments")
        .fail(fmt::format("each piece would span {}°, and must span less than 180°",
                          rounded(angle / segments)),
              fmt::format("Use at least {} segments.", static_cast<int>(angle / 180) + 1));
  }
  Hulls arc;
  for (int piece = 0; piece < segments; ++piece) {
    std::vector<Vec3> corners;
    for (const int side : {piece, piece + 1}) {
      for (const double radius : {inner, outer}) {
        const Vec2 corner = heading(angle * side / segments - angle / 2) * radius;
        corners.insert(corners.end(),
                       {at_height(corner, -height / 2), at_height(corner, height / 2)});
      }
    }
    arc.pieces.push_back(solid_hull(corners, shape));
  }
  return arc;
}

Shape read_mesh(const Setting& shape) {
  shape.allow({"type", "file", "unit"});
  Mesh whole;
  for (const PlacedMesh& placed : load_meshes(shape.at("file").file(), read_unit(shape)).meshes) {
    const Mesh part = transformed(*placed.mesh, placed.transform);
    const auto first = static_cast<std::uint32_t>(whole.vertices.size());
    whole.vertices.insert(whole.vertices.end(), part.vertices.begin(), part.vertices.end());
    for (const auto& [a, b, c] : part.faces)
      whole.faces.push_back({first + a, first + b, first + c});
  }
  return Surface{std::make_shared<const Mesh>(std::move(whole))};
}

constexpr auto shape_types = std::to_array<Named<Shape (*)(const Setting&)>>({
    {"box", read_box},
    {"sphere", read_sphere},
    {"capsule", read_round<Capsule>},
    {"cylinder", read_round<Cylinder>},
    {"convex", read_convex},
    {"arc", read_arc},
    {"mesh", read_mesh},
});

}  // namespace

Shape read_shape(const Setting& setting) {
  return setting.at("type").choice(shape_types, "shape type").value(setting);
}

std::optional<double> read_unit(const Setting& owner) {
  const auto unit = owner.find("unit");
  return unit ? std::optional(unit->number(positive)) : std::nullopt;
}

Model load_meshes(const FileRef& file, std::optional<double> unit) {
  Model model = load_model(file, ModelPart::meshes, unit);
  if (model.meshes.empty()) {
    throw InputError(rules::bad_asset, file.place(), "the file holds no triangles",
                     "It is empty or cut short, or was exported without meshes. Export it again.");
  }
  return model;
}

}  // namespace hitcheck
