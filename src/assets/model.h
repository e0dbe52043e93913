// What a level or animation file holds, in engine space, whatever its format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "assets/track.h"
#include "core/files.h"
#include "core/loader.h"
#include "geometry/mesh.h"

namespace hitcheck {

/// A node's place in its parent over time: scaled, then turned, then moved.
struct NodeMotion {
  Track<Vec3> translation = Track<Vec3>::constant({});
  Track<Quat> rotation = Track<Quat>::constant({});
  Track<Vec3> scale = Track<Vec3>::constant({1, 1, 1});

  /// Any shear is lost.
  static NodeMotion held(const Transform& transform);

  [[nodiscard]] double last_key() const {
    return std::max({translation.times.back(), rotation.times.back(), scale.times.back()});
  }
  [[nodiscard]] Transform at(double time) const {
    return {axes_of(rotation.at(time)).scaled(scale.at(time)), translation.at(time)};
  }
};

struct Node {
  std::string name;  ///< May be empty or repeated.
  std::optional<std::size_t> parent;
  NodeMotion rest;
};

/// One use of a mesh in the file's scene.
struct PlacedMesh {
  std::string name;  ///< May be empty or repeated.
  MeshPtr mesh;
  Transform transform;
};

struct Clip {
  std::string name;
  double duration = 0;
  std::map<std::size_t, NodeMotion> motions;  ///< By node; the others stay at rest.
};

struct Model {
  std::vector<Node> nodes;
  std::vector<PlacedMesh> meshes;
  std::vector<Clip> clips;
  double unit = 1;  ///< The centimetres per unit of the file with which it was read.
};

/// The part of a file that the caller needs. A fault in another part is then no obstacle.
enum class ModelPart { meshes, animation };

bool has_model_extension(const FileRef& file);

/// Reads glTF, GLB, FBX or OBJ. `unit` is centimetres per file unit; by default 100 for glTF, 1 for
/// OBJ, and for FBX what its header says. Throws InputError.
Model load_model(const Loader& loader, const FileRef& file, ModelPart part,
                 std::optional<double> unit = std::nullopt);

}  // namespace hitcheck
