// glTF is Y-up and right-handed. Swapping Y and Z gives engine space; as that is a mirror, it also
// reverses each turn and each triangle.
#include "assets/gltf.h"

#include <numeric>
#include <utility>

#include <fmt/core.h>

#include "assets/gltf_file.h"
#include "core/setting.h"

namespace hitcheck {
namespace {

using Numbers = std::span<const double>;

Vec3 engine_vector(Numbers v) {
  return {v[0], v[2], v[1]};
}
Quat engine_quat(Numbers q) {
  return {-engine_vector(q), q[3]};
}

template <class Convert>
auto elements(Numbers numbers, std::size_t width, Convert convert) {
  std::vector<decltype(convert(numbers))> result;
  for (std::size_t i = 0; i < numbers.size(); i += width)
    result.push_back(convert(numbers.subspan(i)));
  return result;
}

class GltfReader {
 public:
  GltfReader(const Loader& loader, const FileRef& file, ScenePart part, double unit)
      : file_(loader, file, part == ScenePart::meshes), unit_(unit) {
    model_.unit = unit;
    read_nodes();
    if (part == ScenePart::meshes) {
      place_meshes();
    } else {
      for (const tinygltf::Animation& animation : gltf().animations) read_clip(animation);
    }
  }

  SceneFile take() { return std::move(model_); }

 private:
  [[nodiscard]] const tinygltf::Model& gltf() const { return file_.model(); }
  [[nodiscard]] std::size_t node_index(int index) const {
    return file_.index(index, gltf().nodes.size(), "nodes");
  }

  [[nodiscard]] std::vector<Vec3> points(int accessor, double scale) const {
    return elements(file_.numbers(accessor, 3), 3,
                    [&](Numbers v) { return engine_vector(v) * scale; });
  }

  [[nodiscard]] Quat unit_quat(Quat rotation, const std::string& field) const {
    if (length(rotation) < 1e-6) file_.fail(field, "a rotation is all zeros");
    return normalized(rotation);
  }

  void read_nodes() {
    for (const tinygltf::Node& source : gltf().nodes) {
      const std::string field = fmt::format("nodes[{}]", model_.nodes.size());
      NodeMotion& rest = model_.nodes.emplace_back(Node{.name = source.name}).rest;
      if (!source.matrix.empty()) {
        const std::vector<Vec3> columns = elements(source.matrix, 4, engine_vector);
        rest = NodeMotion::held(locals_.emplace_back(
            Transform{{columns[0], columns[2], columns[1]}, columns[3] * unit_}));
        continue;
      }
      if (!source.translation.empty())
        rest.translation.values = {engine_vector(source.translation) * unit_};
      if (!source.rotation.empty())
        rest.rotation.values = {unit_quat(engine_quat(source.rotation), field)};
      if (!source.scale.empty()) rest.scale.values = {engine_vector(source.scale)};
      locals_.push_back(rest.at(0));
    }
    for (std::size_t parent = 0; parent < model_.nodes.size(); ++parent) {
      for (const int child : gltf().nodes[parent].children) {
        if (std::exchange(model_.nodes[node_index(child)].parent, parent)) {
          file_.fail(fmt::format("nodes[{}]", child), "the node has more than one parent");
        }
      }
    }
    std::vector<bool> reached(model_.nodes.size());
    walk(roots(), [&](std::size_t node, const Transform& /*world*/) { reached[node] = true; });
    if (const auto lost = std::find(reached.begin(), reached.end(), false); lost != reached.end()) {
      file_.fail(fmt::format("nodes[{}]", lost - reached.begin()),
                 "the node's ancestors form a loop");
    }
  }

  [[nodiscard]] std::vector<int> roots() const {
    std::vector<int> result;
    for (std::size_t node = 0; node < model_.nodes.size(); ++node) {
      if (!model_.nodes[node].parent) result.push_back(static_cast<int>(node));
    }
    return result;
  }

  void walk(const std::vector<int>& from,
            const std::function<void(std::size_t, const Transform&)>& visit) const {
    std::vector<std::pair<int, Transform>> pending;
    pending.reserve(from.size());
    for (const int root : from) pending.emplace_back(root, Transform());
    while (!pending.empty()) {
      const std::size_t node = node_index(pending.back().first);
      const Transform world = pending.back().second * locals_[node];
      pending.pop_back();
      visit(node, world);
      for (const int child : gltf().nodes[node].children) pending.emplace_back(child, world);
    }
  }

  void add_primitive(Mesh& mesh, const tinygltf::Primitive& primitive,
                     const std::string& field) const {
    const auto position = primitive.attributes.find("POSITION");
    if (position == primitive.attributes.end() || primitive.mode < TINYGLTF_MODE_TRIANGLES) return;
    const std::vector<Vec3> vertices = points(position->second, unit_);
    std::vector<double> order(vertices.size());
    std::iota(order.begin(), order.end(), 0.0);
    if (primitive.indices >= 0) order = file_.numbers(primitive.indices, 1);
    const auto corner = [&](std::size_t i) {
      if (order[i] < 0 || order[i] >= static_cast<double>(vertices.size())) {
        file_.fail(field, fmt::format("a triangle uses vertex {}, but there are {}", order[i],
                                      vertices.size()));
      }
      return static_cast<std::uint32_t>(mesh.vertices.size() + static_cast<std::size_t>(order[i]));
    };
    const bool separate = primitive.mode == TINYGLTF_MODE_TRIANGLES;
    if (separate && order.size() % 3 != 0) file_.fail(field, "the last triangle is incomplete");
    for (std::size_t i = 2; i < order.size(); i += separate ? 3 : 1) {
      Mesh::Face face{corner(primitive.mode == TINYGLTF_MODE_TRIANGLE_FAN ? 0 : i - 2), corner(i),
                      corner(i - 1)};
      if (primitive.mode == TINYGLTF_MODE_TRIANGLE_STRIP && i % 2 == 1) std::swap(face[1], face[2]);
      mesh.faces.push_back(face);
    }
    mesh.vertices.insert(mesh.vertices.end(), vertices.begin(), vertices.end());
  }

  const MeshPtr& mesh_at(int index) {
    MeshPtr& cached = meshes_[index];
    if (cached) return cached;
    Mesh mesh;
    for (const auto& primitive :
         gltf().meshes[file_.index(index, gltf().meshes.size(), "meshes")].primitives) {
      add_primitive(mesh, primitive, fmt::format("meshes[{}]", index));
    }
    return cached = std::make_shared<const Mesh>(std::move(mesh));
  }

  /// Where a node's mesh stands within the node: once, or as EXT_mesh_gpu_instancing lists.
  [[nodiscard]] std::vector<Transform> instances(const tinygltf::Node& node,
                                                 const std::string& field) const {
    const auto extension = node.extensions.find("EXT_mesh_gpu_instancing");
    if (extension == node.extensions.end() || !extension->second.Has("attributes"))
      return {Transform()};
    const tinygltf::Value& attributes = extension->second.Get("attributes");
    const auto read = [&](const char* key, std::size_t width) {
      return attributes.Has(key) ? file_.numbers(attributes.Get(key).GetNumberAsInt(), width)
                                 : std::vector<double>();
    };
    const auto moves = elements(read("TRANSLATION", 3), 3, engine_vector);
    const auto turns = elements(read("ROTATION", 4), 4, engine_quat);
    const auto scales = elements(read("SCALE", 3), 3, engine_vector);
    std::vector<Transform> result(std::max({moves.size(), turns.size(), scales.size()}));
    for (const std::size_t count : {moves.size(), turns.size(), scales.size()}) {
      if (count != 0 && count != result.size())
        file_.fail(field, "the lists of instances differ in length");
    }
    for (std::size_t i = 0; i < result.size(); ++i) {
      if (!moves.empty()) result[i].origin = moves[i] * unit_;
      if (!turns.empty()) result[i].axes = axes_of(unit_quat(turns[i], field));
      if (!scales.empty()) result[i].axes = result[i].axes.scaled(scales[i]);
    }
    return result;
  }

  void place_meshes() {
    const auto& scenes = gltf().scenes;
    std::map<std::size_t, Transform> shown;  // In the file's order of nodes.
    walk(scenes.empty()
             ? roots()
             : scenes[file_.index(std::max(gltf().defaultScene, 0), scenes.size(), "scenes")].nodes,
         [&](std::size_t node, const Transform& world) { shown.emplace(node, world); });
    for (const auto& [index, world] : shown) {
      const tinygltf::Node& node = gltf().nodes[index];
      if (node.mesh < 0 || mesh_at(node.mesh)->faces.empty()) continue;
      const MeshPtr& mesh = mesh_at(node.mesh);
      const std::string field = fmt::format("nodes[{}]", index);
      for (const Transform& instance : instances(node, field)) {
        // A skinned mesh stays in its bind pose, which its node does not move.
        const Transform transform = node.skin < 0 ? world * instance : instance;
        const auto in_range = [&](Vec3 vertex) {
          return length(transform * vertex) <= Bounds::largest;
        };
        if (!std::ranges::all_of(mesh->vertices, in_range))
          file_.fail(field, "the mesh reaches more than 10,000 km out");
        model_.meshes.push_back({node.name, mesh, transform});
      }
    }
  }

  template <class Key>
  [[nodiscard]] Track<Key> track_of(const tinygltf::AnimationSampler& sampler,
                                    std::vector<Key> values, const std::string& field) const {
    Track<Key> track{Interpolation::linear, file_.numbers(sampler.input, 1), std::move(values)};
    if (sampler.interpolation == "STEP") {
      track.interpolation = Interpolation::step;
    } else if (sampler.interpolation == "CUBICSPLINE") {
      track.interpolation = Interpolation::cubic;
    } else if (sampler.interpolation != "LINEAR") {
      file_.fail(field, "the interpolation is none of LINEAR, STEP and CUBICSPLINE");
    }
    const std::size_t per_key = track.interpolation == Interpolation::cubic ? 3 : 1;
    if (track.times.empty() || track.values.size() != per_key * track.times.size()) {
      file_.fail(field, fmt::format("a track has {} times and {} values", track.times.size(),
                                    track.values.size()));
    }
    if (!std::ranges::is_sorted(track.times)) file_.fail(field, "a track's times do not rise");
    if constexpr (std::is_same_v<Key, Quat>) {
      for (std::size_t i = per_key / 2; i < track.values.size(); i += per_key) {
        track.values[i] = unit_quat(track.values[i], field);
      }
    }
    return track;
  }

  void read_clip(const tinygltf::Animation& animation) {
    const std::string field = fmt::format("animations[{}]", model_.clips.size());
    Clip clip{.name =
                  animation.name.empty() ? std::to_string(model_.clips.size()) : animation.name};
    for (const tinygltf::AnimationChannel& channel : animation.channels) {
      if (channel.target_node < 0) continue;
      const auto& sampler = animation.samplers[file_.index(
          channel.sampler, animation.samplers.size(), field + ".samplers")];
      const std::size_t node = node_index(channel.target_node);
      NodeMotion& motion = clip.motions.try_emplace(node, model_.nodes[node].rest).first->second;
      if (channel.target_path == "translation") {
        motion.translation = track_of(sampler, points(sampler.output, unit_), field);
      } else if (channel.target_path == "rotation") {
        motion.rotation =
            track_of(sampler, elements(file_.numbers(sampler.output, 4), 4, engine_quat), field);
      } else if (channel.target_path == "scale") {
        motion.scale = track_of(sampler, points(sampler.output, 1), field);
      }
      clip.duration = std::max(clip.duration, motion.last_key());
    }
    model_.clips.push_back(std::move(clip));
  }

  GltfFile file_;
  double unit_;
  SceneFile model_;
  std::vector<Transform> locals_;  // By node. A matrix may hold a shear, which `rest` cannot.
  std::map<int, MeshPtr> meshes_;
};

}  // namespace

SceneFile read_gltf(const Loader& loader, const FileRef& file, ScenePart part, double unit) {
  return GltfReader(loader, file, part, unit).take();
}

}  // namespace hitcheck
