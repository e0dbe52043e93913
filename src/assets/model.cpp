#include "assets/model.h"

#include "assets/fbx.h"
#include "assets/gltf.h"
#include "assets/obj.h"
#include "core/wording.h"

namespace hitcheck {

NodeMotion NodeMotion::held(const Transform& transform) {
  const auto& [x, y, z] = transform.axes;
  const double mirror = transform.axes.determinant() < 0 ? -1 : 1;
  return {Track<Vec3>::constant(transform.origin),
          Track<Quat>::constant(quat_of({normalized(x) * mirror, normalized(y), normalized(z)})),
          Track<Vec3>::constant({length(x) * mirror, length(y), length(z)})};
}

bool has_model_extension(const FileRef& file) {
  const std::string extension = file.extension();
  return extension == ".gltf" || extension == ".glb" || extension == ".fbx" || extension == ".obj";
}

Model load_model(const FileRef& file, ModelPart part, std::optional<double> unit) {
  const std::string extension = file.extension();
  if (extension == ".gltf" || extension == ".glb") return read_gltf(file, part, unit.value_or(100));
  if (extension == ".fbx") return read_fbx(file, part, unit);
  if (extension == ".obj") return read_obj(load_source(file), unit.value_or(1));
  throw InputError(
      rules::bad_asset, file.place(),
      "hitcheck reads no geometry or animation from files that end in " + quote(extension),
      "Export it as .glb, .gltf, .fbx or .obj.");
}

}  // namespace hitcheck
