// The JSON of a glTF file, checked before tinygltf sees it. tinygltf gives no place for a syntax
// error, passes over a value of the wrong type, and fails on faults in textures that we never use.
#pragma once

#include <string>
#include <string_view>

#include "core/loader.h"

namespace hitcheck::gltf {

inline bool is_glb(std::string_view bytes) {
  return bytes.starts_with("glTF");
}

/// The file's bytes, with its JSON as UTF-8 and all that concerns only appearance blanked out.
/// Throws InputError for a damaged file, and for a required extension that we cannot honour.
std::string prepare_gltf(const Loader& loader, const FileRef& file, bool needs_meshes);

}  // namespace hitcheck::gltf
