#include "unreal/animation/physics_asset.h"

#include "physics/hull.h"
#include "unreal/export_reader.h"

namespace hitcheck {
namespace {

Transform element_place(const StructValue& element) {
  const char* turn = element.find("Orientation") == nullptr ? "Rotation" : "Orientation";
  return {axes_of(member_rotation(element, turn)), member_vector(element, "Center")};
}

std::optional<Body> convex_element(const StructValue& element) {
  const BonePose pose = pose_of(member_struct(element, "Transform"));
  std::vector<Vec3> corners;
  for (const StructValue* vertex : member_structs(element, "VertexData"))
    corners.push_back((pose * BonePose{.translation = vector_of(*vertex)}).translation);
  auto hull = hull_of(corners);
  if (!hull) return std::nullopt;
  return Body{Hulls{{std::make_shared<const Mesh>(std::move(*hull))}}};
}

/// FKAggregateGeom.
void add_bone_shapes(const std::string& bone, const StructValue& geometry, PhysicsAsset& physics) {
  const auto size = [](const StructValue* element, std::string_view name) {
    return std::abs(member_number(*element, name, 1));
  };
  for (const StructValue* sphere : member_structs(geometry, "SphereElems"))
    physics.shapes.push_back({bone, {Capsule{size(sphere, "Radius"), 0}, element_place(*sphere)}});
  for (const StructValue* sphyl : member_structs(geometry, "SphylElems")) {
    const double radius = size(sphyl, "Radius");
    physics.shapes.push_back(
        {bone, {Capsule{radius, size(sphyl, "Length") / 2 + radius}, element_place(*sphyl)}});
  }
  for (const StructValue* box : member_structs(geometry, "BoxElems")) {
    physics.shapes.push_back(
        {bone,
         {Box{Vec3{size(box, "X"), size(box, "Y"), size(box, "Z")} / 2}, element_place(*box)}});
  }
  for (const StructValue* convex : member_structs(geometry, "ConvexElems")) {
    if (const auto body = convex_element(*convex)) physics.shapes.push_back({bone, *body});
  }
  for (const char* other : {"TaperedCapsuleElems", "LevelSetElems", "SkinnedLevelSetElems"}) {
    const PropertyValue* list = geometry.find(other);
    if (list != nullptr && (list->items() == nullptr || !list->items()->empty()))
      physics.unread.push_back(bone);
  }
}

}  // namespace

PhysicsAsset read_physics_asset(const Loader& loader, const FileRef& file) {
  const AssetFile asset(loader, file);
  ExportReader exports(asset);
  PhysicsAsset physics;
  blame_asset(file, [&] {
    const StructValue values =
        exports.read(require_class(asset, {"PhysicsAsset"}, "a physics asset")).values;
    physics.mesh_path = member_name(values, "PreviewSkeletalMesh");
    const char* list = values.find("BodySetup") == nullptr ? "SkeletalBodySetups" : "BodySetup";
    for (const Export& body : exports.read_all(values, list)) {
      if (member_name(body.values, "CollisionReponse") != "BodyCollision_Disabled")
        add_bone_shapes(member_name(body.values, "BoneName"), member_struct(body.values, "AggGeom"),
                        physics);
    }
  });
  return physics;
}

}  // namespace hitcheck
