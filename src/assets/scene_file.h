// What a level or animation file holds, in engine space, whatever its format.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "core/loader.h"
#include "geometry/mesh.h"
#include "model/skeleton.h"

namespace hitcheck {

/// Faces of a mesh that follow each other, and the names of the groups that they are in.
struct FaceRun {
  std::size_t count = 0;
  std::vector<std::string> names;  ///< The first is the one to call them by. May be empty.
};

/// One use of a mesh in the file's scene.
struct PlacedMesh {
  std::string name;  ///< May be empty or repeated.
  MeshPtr mesh;
  Transform transform;
  std::vector<FaceRun> groups;  ///< None, or all the faces in order. See face_groups.h.
};

struct SceneFile {
  Skeleton nodes;
  std::vector<PlacedMesh> meshes;
  std::vector<Clip> clips;
  double unit = 1;  ///< The centimetres per unit of the file with which it was read.
  /// Warnings about what the file has that would change the part that was read, but is not
  /// modelled.
  std::vector<Finding> findings;
};

/// The part of a file that the caller needs. A fault in another part is then no obstacle.
enum class ScenePart { meshes, animation };

bool has_scene_extension(const FileRef& file);

/// Reads glTF, GLB, FBX or OBJ. `unit` is centimetres per file unit; by default 100 for glTF, 1 for
/// OBJ, and for FBX what its header says. Throws InputError.
std::shared_ptr<const SceneFile> load_scene_file(const Loader& loader, const FileRef& file,
                                                 ScenePart part,
                                                 std::optional<double> unit = std::nullopt);

}  // namespace hitcheck
