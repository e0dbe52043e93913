#include "assets/gltf/deform.h"

#include <fmt/core.h>

#include "assets/gltf/space.h"

namespace hitcheck::gltf {

void morph(File& file, const tinygltf::Primitive& source, const std::vector<double>& weights,
           double unit, Mesh& mesh) {
  for (std::size_t i = 0; i < std::min(weights.size(), source.targets.size()); ++i) {
    const auto target = source.targets[i].find("POSITION");
    if (weights[i] == 0 || target == source.targets[i].end()) continue;
    if (file.count(target->second) != mesh.vertices.size()) {
      file.fail(fmt::format("accessors[{}]", target->second),
                "a morph target and its primitive differ in their counts of vertices");
    }
    const std::vector<Vec3> moves =
        engine_points(file.numbers(target->second, 3), unit * weights[i]);
    for (std::size_t k = 0; k < moves.size(); ++k) mesh.vertices[k] = mesh.vertices[k] + moves[k];
  }
}

std::vector<Transform> joint_transforms(File& file, int skin,
                                        const std::map<std::size_t, Transform>& worlds,
                                        double unit) {
  const auto& source = file.model().skins[file.index(skin, file.model().skins.size(), "skins")];
  std::vector<Transform> joints(source.joints.size());
  if (source.inverseBindMatrices >= 0) {
    joints = elements(file.numbers(source.inverseBindMatrices, 16), 16,
                      [&](Numbers matrix) { return engine_transform(matrix, unit); });
    if (joints.size() < source.joints.size())
      file.fail(fmt::format("skins[{}]", skin), "the skin has more joints than matrices");
    joints.resize(source.joints.size());
  }
  for (std::size_t i = 0; i < joints.size(); ++i)
    joints[i] = worlds.at(file.index(source.joints[i], worlds.size(), "nodes")) * joints[i];
  return joints;
}

void pose(const File& file, Primitive& primitive, const std::vector<Transform>& joints,
          Mesh& mesh) {
  struct Blend {
    Vec3 place;
    double weight = 0;
    double volume = 0;  // Negative where the joints mirror the mesh.
  };
  std::vector<Blend> blends(mesh.vertices.size());
  for (int set = 0; primitive.has(fmt::format("JOINTS_{}", set)); ++set) {
    const std::vector<double> indices = primitive.attribute(fmt::format("JOINTS_{}", set), 4);
    const std::vector<double> weights = primitive.attribute(fmt::format("WEIGHTS_{}", set), 4);
    if (indices.size() != 4 * blends.size() || weights.size() != indices.size())
      file.fail(primitive.field(),
                "a primitive's joints or weights are not one set for each vertex");
    for (std::size_t i = 0; i < weights.size(); ++i) {
      if (weights[i] <= 0) continue;
      if (indices[i] < 0 || indices[i] >= static_cast<double>(joints.size())) {
        file.fail(primitive.field(), fmt::format("a vertex uses joint {}, but its skin has {}",
                                                 indices[i], joints.size()));
      }
      const Transform& joint = joints[static_cast<std::size_t>(indices[i])];
      Blend& blend = blends[i / 4];
      blend.place = blend.place + joint * mesh.vertices[i / 4] * weights[i];
      blend.weight += weights[i];
      blend.volume += joint.axes.determinant() * weights[i];
    }
  }
  // Quantized weights add up to 1 only roughly.
  for (std::size_t i = 0; i < blends.size(); ++i) {
    if (blends[i].weight > 0) mesh.vertices[i] = blends[i].place / blends[i].weight;
  }
  for (Mesh::Face& face : mesh.faces) {
    if (blends[face[0]].volume < 0) std::swap(face[1], face[2]);
  }
}

}  // namespace hitcheck::gltf
