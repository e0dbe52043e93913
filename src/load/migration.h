// From format version 1 to version 2. A file is migrated as it is read, so that no other code
// knows version 1, and `hitcheck upgrade` writes the same changes into it. They say outright what
// version 1 took for granted, so that a new default changes no stored file's meaning.
#pragma once

#include <optional>

#include "core/json.h"
#include "core/setting.h"

namespace hitcheck {

/// The members to set at the top of a file, in order. Empty if the file is up to date.
using Migration = JsonMembers;

/// `bases` are the file's bases laid over each other, and already migrated. Throws InputError if
/// the file's version is too new.
Migration scenario_migration(const Setting& file, const std::optional<Setting>& bases);

Migration profile_migration(const Setting& file);

Setting migrated(const Setting& file, const Migration& migration);

}  // namespace hitcheck
