// Skins play no part in poses, but one that weighs a vertex that its mesh lacks shows that the file
// is damaged.
#pragma once

#include "assets/fbx/objects.h"

namespace hitcheck::fbx {

/// Throws InputError.
void check_skins(const Objects& objects);

}  // namespace hitcheck::fbx
