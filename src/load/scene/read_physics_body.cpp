#include "load/scene/read_physics_body.h"

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"
#include "geometry/convex.h"
#include "unreal/actors/rig.h"
#include "unreal/animation/physics_asset.h"
#include "unreal/project/asset_catalog.h"

namespace hitcheck {
namespace {

MeshAssetPtr mesh_with_bodies(const Loader& loader, const FileRef& file,
                              const PhysicsAsset& physics) {
  if (const auto own = asset_named(loader, file, physics.mesh_path))
    return load_mesh_asset(loader, *own);
  const auto catalog = AssetCatalog::around(loader, file);
  std::vector<MeshAssetPtr> fitting;
  for (const CatalogEntry& entry : catalog->entries()) {
    if (entry.class_name != "Skeleton") continue;
    const MeshAssetPtr skeleton = load_mesh_asset(loader, entry.file);
    if (std::ranges::all_of(physics.shapes, [&](const BoneShape& shape) {
          return skeleton->bone(shape.bone).has_value();
        }))
      fitting.push_back(skeleton);
  }
  if (fitting.size() == 1) return fitting.front();
  throw InputError(
      rules::bad_asset, file.place(),
      fmt::format("the mesh that it was made for is not at hand, and {} have its bones",
                  counted(fitting.size(), "skeleton")),
      R"(Name a skeletal mesh or a skeleton as the shape's "mesh".)");
}

}  // namespace

Parts read_physics_body(const Loader& loader, const FileRef& file,
                        const std::optional<FileRef>& mesh) {
  const PhysicsAsset physics = read_physics_asset(loader, file);
  if (!physics.unread.empty()) {
    throw InputError(rules::bad_asset, file.place(),
                     fmt::format("the tapered capsules or level sets of {} cannot be read",
                                 listed(physics.unread)),
                     "Use a physics asset of spheres, capsules, boxes and convex hulls.");
  }
  const Rig rig(*(mesh ? load_mesh_asset(loader, *mesh) : mesh_with_bodies(loader, file, physics)),
                {});
  const BonePose facing{mesh_offset(nullptr).rotation};
  std::vector<Body> bodies;
  Aabb bounds;
  for (const auto& [bone, body] : physics.shapes) {
    // The engine too makes no body for a bone that the mesh lacks.
    const auto node = std::ranges::find_if(rig.nodes(), [&, name = bone](const RigNode& own) {
      return equal_ignoring_case(own.name, name);
    });
    if (node == rig.nodes().end()) continue;
    const BonePose pose =
        facing * rig.pose_of(static_cast<std::size_t>(node - rig.nodes().begin()));
    const Vec3 sizes = absolute(pose.scale);
    const double scale = std::min({sizes.x, sizes.y, sizes.z});
    bodies.push_back({body.shape, Transform{axes_of(pose.rotation).scaled({scale, scale, scale}),
                                            pose.translation} *
                                      body.transform});
    bounds.add(bounds_of(bodies.back()));
  }
  if (bodies.empty() || !(largest_component(bounds.high - bounds.low) < largest_stored))
    throw InputError(rules::bad_asset, file.place(),
                     "it has no body of a usable size on a bone of its mesh",
                     R"(Name another physics asset, or another "mesh".)");
  for (Body& body : bodies) body.transform.origin.z -= bounds.centre().z;
  return {std::make_shared<const std::vector<Body>>(std::move(bodies))};
}

}  // namespace hitcheck
