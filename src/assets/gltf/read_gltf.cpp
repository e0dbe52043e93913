#include "assets/gltf/read_gltf.h"

#include "assets/gltf/clips.h"
#include "assets/gltf/meshes.h"

namespace hitcheck {

SceneFile read_gltf(const Loader& loader, const FileRef& file, ScenePart part, double unit) {
  gltf::File source(loader, file, gltf::read_checked_json(loader, file));
  const gltf::Nodes nodes = gltf::read_nodes(source, unit);
  SceneFile scene{.nodes = nodes.skeleton, .unit = unit};
  if (part == ScenePart::meshes) {
    gltf::place_meshes(source, nodes, scene);
  } else {
    gltf::read_clips(source, scene);
  }
  return scene;
}

}  // namespace hitcheck
