// The notifies of public plugins that keep the whole test in their properties: MeleeTrace and
// MeleeAnimationHelpers. What an asset leaves out has the default of the plugin's source.
#pragma once

#include "load/attacks/hit_test.h"

namespace hitcheck {

/// Nothing for any other notify. It may add a node to the rig. Throws InputError.
std::optional<HitTest> plugin_test(const NotifyFacts& notify, PlayedAsset& played);

}  // namespace hitcheck
