#include "unreal/levels/static_mesh.h"

#include "geometry/polygon.h"
#include "physics/hull.h"
#include "unreal/levels/bulk_data.h"
#include "unreal/levels/components.h"
#include "unreal/levels/mesh_triangles.h"
#include "unreal/names.h"

namespace hitcheck {
namespace {

/// From Z = -50 to 50.
Body round_hull(int sides, double top_radius) {
  std::vector<Vec3> corners;
  for (const auto& [radius, z] : {std::pair{50.0, -50.0}, {top_radius, 50.0}}) {
    for (const Vec2 corner : regular_polygon({}, radius, sides))
      corners.push_back(at_height(corner, z));
  }
  return {Hulls{{std::make_shared<const Mesh>(hull_of(corners).value_or(Mesh()))}}};
}

}  // namespace

StaticMesh read_static_mesh(ObjectGraph& graph, ObjectRef mesh) {
  const ObjectRef setup = graph.resolve(*mesh.package, mesh.stored().tail.after(6).int32());
  if (!setup) return {mesh};
  const Inherited values = own_values(setup);
  const std::string flag = values.text("CollisionTraceFlag");
  return {mesh, collision_shapes_of(member_struct(setup.stored().values, "AggGeom")),
          flag == "CTF_UseDefault" ? "" : flag, values.member("DefaultInstance")};
}

MeshPtr triangles_of(const StaticMesh& mesh) {
  const Export& stored = mesh.object.stored();
  const std::vector<const StructValue*> models = member_structs(stored.values, "SourceModels");
  if (models.empty()) throw BadBytes("its mesh has no source model");
  OpenPackage& package = *mesh.object.package;
  const Transform built{Axes().scaled(
      member_vector(member_struct(*models[0], "BuildSettings"), "BuildScale3D", {1, 1, 1}))};
  if (const PackageObject* bulk =
          package.reader.target_of(models[0]->find("StaticMeshDescriptionBulkData"))) {
    const auto payload = read_editor_bulk_data(package.asset, package.reader.read(*bulk).tail);
    return payload ? std::make_shared<const Mesh>(
                         transformed(read_ue5_mesh_description(*payload), built))
                   : nullptr;
  }
  ByteReader tail = stored.tail.after(14);
  if (!mesh.object.versions().has(custom::no_high_res_source)) {
    tail.string();
    tail.take(4);
  }
  tail.take(16);
  tail.array(4);  // Sockets.
  return std::make_shared<const Mesh>(transformed(read_mesh_triangles(package.asset, tail), built));
}

std::optional<StaticMesh> engine_mesh(std::string_view path) {
  static const std::map<std::string_view, Body> shapes{
      {"/Engine/BasicShapes/Cube", {Box{{50, 50, 50}}}},
      {"/Engine/BasicShapes/Plane", {Box{{50, 50, 0}}}},
      {"/Engine/BasicShapes/Sphere", {Capsule{50, 0}}},
      {"/Engine/BasicShapes/Cylinder", round_hull(32, 50)},
      {"/Engine/BasicShapes/Cone", round_hull(24, 0)},
      {"/Engine/MapTemplates/SM_Template_Map_Floor", {Box{{500, 500, 25}}, {{}, {0, 0, -25}}}}};
  const auto found = shapes.find(package_of(path));
  if (found == shapes.end()) return std::nullopt;
  return StaticMesh{.shapes = {{found->second}}};
}

Body scaled_shape(const Body& shape, const BonePose& pose) {
  const Vec3 scale = absolute(pose.scale);
  const Transform place{axes_of(pose.rotation) * shape.transform.axes,
                        transform_of(pose) * shape.transform.origin};
  if (const auto* box = std::get_if<Box>(&shape.shape)) {
    Vec3 extent = scaled(box->extent, scale);
    for (double* half : {&extent.x, &extent.y, &extent.z}) *half = std::max(*half, 0.002);
    return {Box{extent}, place};
  }
  const auto* capsule = std::get_if<Capsule>(&shape.shape);
  if (capsule == nullptr) return {shape.shape, transform_of(pose) * shape.transform};
  if (capsule->half_height == 0)
    return {Capsule{capsule->radius * std::min({scale.x, scale.y, scale.z}), 0}, place};
  const double half_height = capsule->half_height * scale.z;
  return {Capsule{std::min(capsule->radius * std::max(scale.x, scale.y), half_height), half_height},
          place};
}

}  // namespace hitcheck
