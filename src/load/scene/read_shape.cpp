#include "load/scene/read_shape.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "load/scene/read_placement.h"
#include "physics/hull.h"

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

Shape read_arc(const Setting& shape) {
  return hulls_of(read_ring_sector(shape));
}

Shape read_mesh(const Loader& loader, const Setting& shape) {
  shape.allow({"type", "file", "unit"});
  Mesh whole;
  for (const PlacedMesh& placed :
       load_meshes(loader, shape.at("file").file(), read_unit(shape)).meshes)
    whole.append(transformed(*placed.mesh, placed.transform));
  return Surface{std::make_shared<const Mesh>(std::move(whole))};
}

constexpr auto shape_types = std::to_array<Named<Shape (*)(const Setting&)>>({
    {"box", read_box},
    {"sphere", read_sphere},
    {"capsule", read_round<Capsule>},
    {"cylinder", read_round<Cylinder>},
    {"convex", read_convex},
    {"arc", read_arc},
    {"mesh", nullptr},
});

}  // namespace

Shape read_shape(const Loader& loader, const Setting& setting) {
  const auto read = setting.at("type").choice(shape_types, "shape type").value;
  return read != nullptr ? read(setting) : read_mesh(loader, setting);
}

RingSector read_ring_sector(const Setting& shape) {
  const Setting::Keys keys{"type", "inner_radius", "outer_radius", "height", "angle", "segments"};
  shape.allow(keys);
  for (const std::string_view key : keys) std::ignore = shape.at(key);
  std::ignore = shape.at("angle").number(positive);
  return changed_ring_sector(shape, {});
}

RingSector changed_ring_sector(const Setting& owner, RingSector arc) {
  arc.inner = owner.number_or("inner_radius", arc.inner, not_negative);
  arc.outer = owner.number_or("outer_radius", arc.outer, {.low = arc.inner, .above_low = true});
  if (arc.inner >= arc.outer)
    owner.at("inner_radius")
        .fail("the inner radius must be below the outer one, which is " + shortest(arc.outer),
              "Lower it, or raise outer_radius too.");
  arc.height = owner.number_or("height", arc.height, positive);
  arc.angle = owner.number_or("angle", arc.angle, {.low = 0, .high = 360});
  arc.segments =
      owner.integer_or("segments", arc.segments, {.low = 1, .high = RingSector::most_segments});
  check_segments(arc, owner.find("segments").value_or(owner));
  return arc;
}

void check_segments(const RingSector& arc, const Setting& where) {
  if (arc.piece_angle() < 180) return;
  where.fail(fmt::format("each piece would span {}°, and must span less than 180°",
                         rounded(arc.piece_angle())),
             fmt::format("Use at least {} segments.", static_cast<int>(arc.angle / 180) + 1));
}

std::optional<double> read_unit(const Setting& owner) {
  const auto unit = owner.find("unit");
  return unit ? std::optional(unit->number(positive)) : std::nullopt;
}

SceneFile load_meshes(const Loader& loader, const FileRef& file, std::optional<double> unit) {
  SceneFile model = *load_scene_file(loader, file, ScenePart::meshes, unit);
  if (model.meshes.empty()) {
    throw InputError(rules::bad_asset, file.place(), "the file holds no triangles",
                     "It is empty or cut short, or was exported without meshes. Export it again.");
  }
  return model;
}

}  // namespace hitcheck
