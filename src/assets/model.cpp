#include "assets/model.h"

#include "assets/gltf.h"
#include "assets/obj.h"
#include "core/wording.h"

namespace hitcheck {

Model load_model(const FileRef& file, ModelPart part, std::optional<double> unit) {
  const std::string extension = file.extension();
  if (extension == ".gltf" || extension == ".glb") return read_gltf(file, part, unit.value_or(100));
  if (extension == ".obj") return read_obj(load_source(file), unit.value_or(1));
  throw InputError(
      rules::bad_asset, file.place(),
      "hitcheck reads no geometry or animation from files that end in " + quote(extension),
      "Export it as .glb, .gltf or .obj.");
}

}  // namespace hitcheck
