#include "load/scene/read_shape.h"

#include "geometry/convex.h"
#include "load/scene/read_arc.h"
#include "load/scene/read_physics_body.h"
#include "physics/hull.h"

namespace hitcheck {
namespace {

enum class ShapeType { box, sphere, capsule, cylinder, convex, arc, mesh, physics_asset };
constexpr auto shape_types = std::to_array<Named<ShapeType>>({
    {"box", ShapeType::box},
    {"sphere", ShapeType::sphere},
    {"capsule", ShapeType::capsule},
    {"cylinder", ShapeType::cylinder},
    {"convex", ShapeType::convex},
    {"arc", ShapeType::arc},
    {"mesh", ShapeType::mesh},
    {"physics_asset", ShapeType::physics_asset},
});

struct ShapeKeys : ObjectKeys {
  ShapeKeys() : ObjectKeys("shape") { tag_key = &type; }
  Key<ShapeType> type{
      this, "type", takes::choice(shape_types, "shape type"), required,
      "An `arc` is a sector of a ring. A `physics_asset` is for a melee target or a fighter."};
  Key<Vec3> extent{this,
                   "extent",
                   takes::vector("cm", positive),
                   required,
                   "Half of its size along each axis.",
                   {"box"}};
  Key<double> radius{this,
                     "radius",
                     takes::centimetres(positive),
                     required,
                     "From its centre or its axis.",
                     {"sphere", "capsule", "cylinder"}};
  Key<double> half_height{this,
                          "half_height",
                          takes::centimetres(positive),
                          required,
                          "Along Z, caps included.",
                          {"capsule", "cylinder"}};
  Key<std::vector<Vec3>> points{this,
                                "points",
                                takes::list_of(takes::vector(), 4),
                                required,
                                "The shape is their convex hull.",
                                {"convex"}};
  ArcKeys arc{this, required, {.low = 0, .high = 360, .above_low = true}, {"arc"}};
  Key<FileRef> file{
      this,
      "file",
      takes::file_path(),
      required,
      "All the meshes of a glTF, FBX or OBJ file, or all the bodies of an Unreal physics asset.",
      {"mesh", "physics_asset"}};
  Key<FileRef> mesh{this,
                    "mesh",
                    takes::file_path(),
                    by_default("the one that it was made for"),
                    "The skeletal mesh or skeleton in whose reference pose the bodies stand.",
                    {"physics_asset"}};
  Key<double> unit{this,
                   "unit",
                   file_unit(),
                   by_default("by the file's format"),
                   "The size of the file's unit.",
                   {"mesh"}};
};

Hulls read_convex(const Setting& shape) {
  const auto& points = keys<ShapeKeys>().points;
  auto hull = hull_of(points.of(shape));
  if (!hull)
    points.at(shape).fail("the shape is flat, so it encloses nothing", "Give it some thickness.");
  return {{std::make_shared<const Mesh>(std::move(*hull))}};
}

Surface read_mesh(const Loader& loader, const Setting& shape) {
  const auto& key = keys<ShapeKeys>();
  return {whole_mesh(loader, key.file.of(shape), key.unit.find(shape))};
}

}  // namespace

const ObjectKeys& shape_keys() {
  return keys<ShapeKeys>();
}

Shape read_shape(const Loader& loader, const Setting& setting) {
  const auto& key = keys<ShapeKeys>();
  switch (key.type.of(setting)) {
    case ShapeType::box:
      return Box{key.extent.of(setting)};
    case ShapeType::sphere:
      return Capsule{key.radius.of(setting), 0};
    case ShapeType::capsule:
      return Capsule{key.radius.of(setting), key.half_height.of(setting)};
    case ShapeType::cylinder:
      return Cylinder{key.radius.of(setting), key.half_height.of(setting)};
    case ShapeType::convex:
      return read_convex(setting);
    case ShapeType::arc:
      return hulls_of(key.arc.read(setting));
    case ShapeType::physics_asset:
      key.type.at(setting).fail("a physics asset can only be a melee target or a fighter",
                                "Use another shape here.");
    case ShapeType::mesh:
      break;
  }
  return read_mesh(loader, setting);
}

Shape read_hurt_shape(const Loader& loader, const Setting& setting) {
  const auto& key = keys<ShapeKeys>();
  if (key.type.of(setting) != ShapeType::physics_asset) return read_shape(loader, setting);
  return read_physics_body(loader, key.file.of(setting), key.mesh.find(setting));
}

RingSector read_ring_sector(const Setting& shape, std::string_view what) {
  const auto& key = keys<ShapeKeys>();
  takes::word({"arc"}, what).read(key.type.at(shape));
  return key.arc.read(shape);
}

KeyType<double> file_unit() {
  return takes::centimetres(positive);
}

MeshPtr whole_mesh(const Loader& loader, const FileRef& file, std::optional<double> unit) {
  Mesh whole;
  for (const PlacedMesh& placed : load_meshes(loader, file, unit).meshes)
    whole.append(transformed(*placed.mesh, placed.transform));
  return std::make_shared<const Mesh>(std::move(whole));
}

SceneFile load_meshes(const Loader& loader, const FileRef& file, std::optional<double> unit) {
  SceneFile scene = *load_scene_file(loader, file, ScenePart::meshes, unit);
  if (scene.meshes.empty()) {
    throw InputError(
        rules::bad_asset, file.place(), "the file holds no triangles",
        "It is empty or cut short, or has only points and lines. Export it again, with meshes.");
  }
  return scene;
}

}  // namespace hitcheck
