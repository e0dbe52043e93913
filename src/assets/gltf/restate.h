// A glTF file's JSON, said again in the form that tinygltf reads rightly. tinygltf fails on faults
// in textures that we never use, on 2.0 as an index, and on indices that are not in a buffer view,
// and it drops the channels of KHR_animation_pointer.
#pragma once

#include <string>

#include "core/document.h"

namespace hitcheck::gltf {

/// The attribute under which a primitive's indices are restated.
inline constexpr const char* indices_attribute = "(indices)";

/// Leaves out the buffers, and all that concerns only appearance.
std::string restate(Value root);

}  // namespace hitcheck::gltf
