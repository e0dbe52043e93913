// A buffer view that EXT_meshopt_compression or KHR_meshopt_compression has packed.
#pragma once

#include <optional>

#include "assets/gltf/file.h"

namespace hitcheck::gltf {

/// The view's extension object, or a null value.
const tinygltf::Value& meshopt_layout(const tinygltf::BufferView& view);

/// `packed` is the range that the extension names. Gives nothing for an encoding that is newer than
/// the library, and throws InputError for damage. The caller bounds the view's length.
std::optional<std::string> unpack_meshopt(const File& file, const tinygltf::BufferView& view,
                                          std::string_view packed, const std::string& field);

}  // namespace hitcheck::gltf
