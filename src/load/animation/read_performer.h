// The keys that say who plays an Unreal animation.
#pragma once

#include "load/animation/played_asset.h"
#include "load/keys/key.h"

namespace hitcheck {

const ObjectKeys& performer_keys();
Performer read_performer(const Loader& loader, const Setting& owner, const FileRef& animation);

/// A path to a .uasset, or one such as `/Game/Dir/Asset`.
KeyType<Setting> asset_reference();
/// The second form is looked up in the project of `near`. Throws InputError.
FileRef read_asset_reference(const Loader& loader, const Setting& reference, const FileRef& near);

/// A socket's object, or just its name.
KeyType<Setting> socket_or_name();
BoneSocket read_socket_or_name(const Setting& setting);

}  // namespace hitcheck
