#pragma once

#include "load/game/skill_reference.h"
#include "load/keys/key.h"
#include "model/montage.h"

namespace hitcheck {

const ObjectKeys& notify_keys();

/// Without its swing and shape, which may need files.
Notify read_notify(const Setting& setting, const SkillNamed& skill_named);

/// Adds those.
void load_weapon(const Loader& loader, const Setting& setting, Notify& notify);

}  // namespace hitcheck
