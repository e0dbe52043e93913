#include "assets/scene_file.h"

#include <fmt/core.h>

#include "assets/fbx/read_fbx.h"
#include "assets/gltf/read_gltf.h"
#include "assets/obj.h"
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

/// A small file can place one mesh a great many times.
SceneFile within_limit(SceneFile model, const FileRef& file) {
  constexpr std::size_t most_triangles = 20'000'000;
  std::size_t size = 0;
  for (const PlacedMesh& placed : model.meshes)
    size += std::max(placed.mesh->faces.size(), placed.mesh->vertices.size() / 3);
  if (size <= most_triangles) return model;
  throw InputError(
      rules::bad_asset, file.place(),
      fmt::format("the file places {} triangles, and the limit is {}", size, most_triangles),
      "Export only the collision, or a part of the level.");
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
