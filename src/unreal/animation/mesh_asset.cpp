#include "unreal/animation/mesh_asset.h"

#include "core/named.h"
#include "core/text.h"
#include "unreal/export_reader.h"

namespace hitcheck {
namespace {

constexpr std::size_t most_bones = 65'536;  // The engine's own limit.
constexpr std::size_t deepest_bone = 512;

constexpr auto retarget_modes = std::to_array<Named<RetargetMode>>({
    {"Skeleton", RetargetMode::skeleton},
    {"AnimationScaled", RetargetMode::scaled},
    {"AnimationRelative", RetargetMode::relative},
    {"OrientAndScale", RetargetMode::orient_and_scale},
});

std::vector<Bone> read_bones(const Package& package, ByteReader& reader) {
  const std::size_t count = reader.count(16);
  if (count == 0 || count > most_bones) reader.fail("there are no bones, or more than 65,536");
  std::vector<Bone> bones(count);
  std::vector<std::size_t> depths(count);
  for (std::size_t i = 0; i < count; ++i) {
    bones[i].name = package.name(reader);
    const int parent = reader.int32();
    if (parent < -1 || parent >= static_cast<int>(i)) reader.fail("a bone comes before its parent");
    if (parent >= 0) {
      bones[i].parent = parent;
      depths[i] = depths[static_cast<std::size_t>(parent)] + 1;
    }
    if (depths[i] > deepest_bone) reader.fail("a chain of bones is more than 512 long");
    reader.string();  // Its name in the file that it was imported from.
  }
  const std::vector<BonePose> poses = read_poses(package, reader);
  if (poses.size() != count) reader.fail("the bones and their poses differ in number");
  for (std::size_t i = 0; i < count; ++i) bones[i].pose = poses[i];
  reader.take(12 * static_cast<std::int64_t>(reader.count(12)));  // An index by name.
  return bones;
}

void read_skeleton(const Package& package, Export& skeleton, MeshAsset& mesh) {
  ByteReader& reader = skeleton.tail;
  mesh.bones = read_bones(package, reader);
  for (std::size_t left = reader.count(24); left > 0; --left) {
    const std::string name = package.name(reader);
    package.name(reader);
    mesh.retarget_sources[lower(name)] = read_poses(package, reader);
    if (package.has(custom::soft_retarget_mesh)) {
      package.soft_path(reader);
    } else {
      reader.int32();
    }
  }
  for (const StructValue* node : member_structs(skeleton.values, "BoneTree")) {
    const auto* const mode =
        std::ranges::find(retarget_modes, member_name(*node, "TranslationRetargetingMode"),
                          &Named<RetargetMode>::name);
    mesh.retargeting.push_back(mode == retarget_modes.end() ? RetargetMode::animation
                                                            : mode->value);
  }
  mesh.retargeting.resize(mesh.bones.size());
}

void skip_material(const Package& package, ByteReader& reader) {
  reader.int32();
  if (package.has(custom::material_slot_names)) {
    package.name(reader);
    if (!package.has(custom::optional_imported_slot) || reader.int32() != 0) package.name(reader);
  } else {
    reader.take(package.has(custom::material_tangent_flag) ? 8 : 4);
  }
  reader.take((package.has(custom::material_uv_data) ? 24 : 0) +
              (package.has(custom::overlay_material) ? 4 : 0));
}

void read_skeletal_mesh(const Package& package, Export& skeletal, MeshAsset& mesh) {
  ByteReader& reader = skeletal.tail;
  const bool doubles = package.has(Since::large_world);
  const auto vector = doubles ? read_vector<double> : read_vector<float>;
  reader.take(2);
  const Vec3 centre = vector(reader);
  const Vec3 extent = absolute(vector(reader));
  mesh.bounds = {centre - extent, centre + extent};
  reader.take(doubles ? 8 : 4);
  for (std::size_t left = reader.count(8); left > 0; --left) skip_material(package, reader);
  mesh.bones = read_bones(package, reader);
  mesh.skeleton_path = member_name(skeletal.values, "Skeleton");
  mesh.physics_asset_path = member_name(skeletal.values, "PhysicsAsset");
}

MeshAsset read_mesh_asset(const AssetFile& asset, const PackageObject& object) {
  MeshAsset mesh{asset.file, object.class_name};
  ExportReader exports(asset);
  blame_asset(asset.file, [&] {
    Export main = exports.read(object);
    for (const Export& socket : exports.read_all(main.values, "Sockets")) {
      mesh.sockets.push_back({member_name(socket.values, "SocketName"),
                              member_name(socket.values, "BoneName"),
                              relative_pose(socket.values)});
    }
    if (mesh.class_name == "Skeleton") read_skeleton(asset.package, main, mesh);
    if (mesh.class_name == "SkeletalMesh") read_skeletal_mesh(asset.package, main, mesh);
    if (const auto* bounds = main.values.find_as<StructValue>("ExtendedBounds")) {
      const Vec3 centre = member_vector(*bounds, "Origin");
      const Vec3 extent = absolute(member_vector(*bounds, "BoxExtent"));
      mesh.bounds = {centre - extent, centre + extent};
    }
  });
  return mesh;
}

}  // namespace

std::optional<std::size_t> MeshAsset::bone(std::string_view name) const {
  const auto found = std::ranges::find_if(
      bones, [&](const Bone& own) { return equal_ignoring_case(own.name, name); });
  if (found == bones.end()) return std::nullopt;
  return found - bones.begin();
}

std::vector<MeshSocket> MeshAsset::all_sockets() const {
  std::vector<MeshSocket> all = sockets;
  if (skeleton) all.insert(all.end(), skeleton->sockets.begin(), skeleton->sockets.end());
  return all;
}

bool is_mesh_class(std::string_view class_name) {
  return class_name == "Skeleton" || class_name == "SkeletalMesh" || class_name == "StaticMesh";
}

MeshAssetPtr load_mesh_asset(const Loader& loader, const FileRef& file) {
  return loader.once<MeshAsset>(file, "mesh asset", [&] {
    const AssetFile asset(loader, file);
    MeshAsset mesh = read_mesh_asset(
        asset,
        require_class(asset, {"Skeleton", "SkeletalMesh", "StaticMesh"}, "a mesh or a skeleton"));
    // Only a skeleton is followed, so no circle of assets can form.
    if (const auto skeleton = asset.file_of(mesh.skeleton_path, "Skeleton"))
      mesh.skeleton = load_mesh_asset(loader, *skeleton);
    return mesh;
  });
}

}  // namespace hitcheck
