#include "assets/scene_file.h"

#include <fmt/core.h>

#include "assets/fbx/read_fbx.h"
#include "assets/gltf/read_gltf.h"
#include "assets/obj.h"
#include "assets/triangle_limit.h"
#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

SceneFile read_scene_file(const Loader& loader, const FileRef& file, ScenePart part,
                          std::optional<double> unit) {
  const std::string extension = file.extension();
  if (extension == ".gltf" || extension == ".glb")
    return read_gltf(loader, file, part, unit.value_or(100));
  if (extension == ".fbx") return read_fbx(loader, file, part, unit);
  if (extension == ".obj") return read_obj(loader.source(file), unit.value_or(1));
  throw InputError(
      rules::bad_asset, file.place(),
      "hitcheck reads no geometry or animation from files that end in " + quote(extension),
      "Export it as .glb, .gltf, .fbx or .obj.");
}

SceneFile within_limit(SceneFile model, const FileRef& file) {
  double total = 0;
  for (const PlacedMesh& placed : model.meshes)
    total += placed_size(placed.mesh->faces.size(), placed.mesh->vertices.size());
  check_placed_size(file.place(), total);
  return model;
}

}  // namespace

bool has_scene_extension(const FileRef& file) {
  const std::string extension = file.extension();
  return extension == ".gltf" || extension == ".glb" || extension == ".fbx" || extension == ".obj";
}

std::shared_ptr<const SceneFile> load_scene_file(const Loader& loader, const FileRef& file,
                                                 ScenePart part, std::optional<double> unit) {
  return loader.once<SceneFile>(
      file, fmt::format("model {} {}", static_cast<int>(part), shortest(unit.value_or(0))),
      [&] { return within_limit(read_scene_file(loader, file, part, unit), file); });
}

}  // namespace hitcheck
