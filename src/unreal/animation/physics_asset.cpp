#include "unreal/animation/physics_asset.h"

#include "unreal/collision_shapes.h"
#include "unreal/export_reader.h"

namespace hitcheck {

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
      if (member_name(body.values, "CollisionReponse") == "BodyCollision_Disabled") continue;
      const std::string bone = member_name(body.values, "BoneName");
      const CollisionShapes shapes = collision_shapes_of(member_struct(body.values, "AggGeom"));
      for (const Body& shape : shapes.bodies) physics.shapes.push_back({bone, shape});
      if (shapes.has_unread) physics.unread.push_back(bone);
    }
  });
  return physics;
}

}  // namespace hitcheck
