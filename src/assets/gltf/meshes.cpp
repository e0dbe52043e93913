#include "assets/gltf/meshes.h"

#include <fmt/core.h>

#include "assets/gltf/deform.h"
#include "assets/gltf/space.h"
#include "assets/triangle_limit.h"
#include "core/setting.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::gltf {
namespace {

constexpr Rule hidden_mesh{"hidden-mesh", Severity::warning};

const tinygltf::Mesh& mesh_of(const File& file, const tinygltf::Node& node) {
  return file.model().meshes[file.index(node.mesh, file.model().meshes.size(), "meshes")];
}

const tinygltf::Value& instance_lists(const tinygltf::Node& node) {
  return member(extension(node.extensions, "EXT_mesh_gpu_instancing"), "attributes");
}

/// Where a node's mesh stands within the node: once, or as EXT_mesh_gpu_instancing lists.
std::vector<Transform> instances(File& file, const tinygltf::Node& node, double unit,
                                 const std::string& field) {
  const tinygltf::Value& lists = instance_lists(node);
  if (!lists.IsObject()) return {Transform()};
  const auto read = [&](const char* key, std::size_t width) {
    return lists.Has(key) ? file.numbers(lists.Get(key).GetNumberAsInt(), width)
                          : std::vector<double>();
  };
  const auto moves = engine_points(read("TRANSLATION", 3), unit);
  const auto turns = elements(read("ROTATION", 4), 4, engine_quat);
  const auto scales = engine_points(read("SCALE", 3), 1);
  std::vector<Transform> result(std::max({moves.size(), turns.size(), scales.size()}));
  for (const std::size_t count : {moves.size(), turns.size(), scales.size()}) {
    if (count != 0 && count != result.size())
      file.fail(field, "the lists of instances differ in length");
  }
  // Lists of a game's own attributes alone leave every instance in the same place.
  if (result.empty()) return {Transform()};
  for (std::size_t i = 0; i < result.size(); ++i) {
    if (!moves.empty()) result[i].origin = moves[i];
    if (!turns.empty()) result[i].axes = axes_of(unit_quat(file, turns[i], field));
    if (!scales.empty()) result[i].axes = result[i].axes.scaled(scales[i]);
  }
  return result;
}

/// Refuses too much before any of it is read.
void check_declared_size(const File& file, const std::map<std::size_t, Transform>& shown) {
  std::map<int, double> sizes;  // By mesh.
  double total = 0;
  for (const auto& [index, world] : shown) {
    const tinygltf::Node& node = file.model().nodes[index];
    const auto [size, is_new] = sizes.try_emplace(node.mesh);
    if (is_new) {
      for (const tinygltf::Primitive& source : mesh_of(file, node).primitives) {
        const auto [triangles, vertices] =
            has_surface(source) ? declared_size(file, source) : DeclaredSize();
        size->second += placed_size(triangles, vertices);
      }
    }
    const tinygltf::Value& lists = instance_lists(node);
    std::size_t copies = 1;
    for (const char* key : {"TRANSLATION", "ROTATION", "SCALE"}) {
      if (lists.Has(key)) copies = std::max(copies, file.count(lists.Get(key).GetNumberAsInt()));
    }
    total += size->second * static_cast<double>(copies);
  }
  check_placed_size(file.place(), total);
}

/// Reads each mesh once for each skin and set of morph weights that nodes give it.
class ShapedMeshes {
 public:
  ShapedMeshes(File& file, const Nodes& nodes, double unit)
      : file_(file), nodes_(nodes), unit_(unit) {}

  const MeshPtr& of(const tinygltf::Node& node) {
    MeshPtr& known = meshes_[{node.mesh, node.skin, node.weights}];
    if (known) return known;
    const tinygltf::Mesh& whole = mesh_of(file_, node);
    Mesh mesh;
    for (const tinygltf::Primitive& source : whole.primitives) {
      if (!has_surface(source)) continue;
      Primitive primitive(file_, source, fmt::format("meshes[{}]", node.mesh));
      Mesh part = primitive.mesh(unit_);
      morph(file_, source, node.weights.empty() ? whole.weights : node.weights, unit_, part);
      if (node.skin >= 0) pose(file_, primitive, joints_of(node.skin), part);
      mesh.append(part);
    }
    return known = std::make_shared<const Mesh>(std::move(mesh));
  }

 private:
  const std::vector<Transform>& joints_of(int skin) {
    if (worlds_.empty()) worlds_ = worlds_below(file_, nodes_, roots_of(nodes_.skeleton));
    if (!skins_.contains(skin)) skins_[skin] = joint_transforms(file_, skin, worlds_, unit_);
    return skins_[skin];
  }

  File& file_;
  const Nodes& nodes_;
  double unit_;
  std::map<std::tuple<int, int, std::vector<double>>, MeshPtr> meshes_;
  std::map<std::size_t, Transform> worlds_;
  std::map<int, std::vector<Transform>> skins_;
};

}  // namespace

void place_meshes(File& file, const Nodes& nodes, SceneFile& scene) {
  const tinygltf::Model& model = file.model();
  auto shown = worlds_below(
      file, nodes,
      model.scenes.empty()
          ? roots_of(nodes.skeleton)
          : model.scenes[file.index(std::max(model.defaultScene, 0), model.scenes.size(), "scenes")]
                .nodes);
  std::erase_if(shown, [&](const auto& entry) { return model.nodes[entry.first].mesh < 0; });
  check_declared_size(file, shown);
  ShapedMeshes meshes(file, nodes, scene.unit);
  std::vector<std::string> hidden;
  for (const auto& [index, world] : shown) {
    const tinygltf::Node& node = model.nodes[index];
    const MeshPtr& mesh = meshes.of(node);
    if (mesh->faces.empty()) continue;
    const std::string field = fmt::format("nodes[{}]", index);
    if (nodes.hidden[index])
      hidden.push_back(node.name.empty() ? field : quote(printable(node.name)));
    for (const Transform& instance : instances(file, node, scene.unit, field)) {
      // Only its joints place a skinned mesh.
      const Transform transform = node.skin < 0 ? world * instance : instance;
      const auto in_range = [&](Vec3 vertex) {
        return length(transform * vertex) <= Bounds::largest;
      };
      if (!std::ranges::all_of(mesh->vertices, in_range))
        file.fail(field, "the mesh reaches more than 10,000 km out");
      scene.meshes.push_back({node.name, mesh, transform});
    }
  }
  if (hidden.empty()) return;
  scene.findings.push_back(
      make_finding(hidden_mesh, file.place(),
                   "meshes that the file hides are kept, and block: " + listed(hidden),
                   "That suits an invisible wall. Leave out the others with exclude."));
}

}  // namespace hitcheck::gltf
