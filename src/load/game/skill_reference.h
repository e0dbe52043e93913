// How a setting or a cell names a skill.
#pragma once

#include "load/keys/takes.h"

namespace hitcheck {

/// A skill's ID, or the name of its row.
inline KeyType<Setting> skill_reference() {
  return takes::either({takes::integer().form, takes::text("row name").form});
}

/// The ID of the skill with this name. Throws InputError, at the place, if there is none.
using SkillNamed = std::function<int(std::string_view, const Place&)>;

}  // namespace hitcheck
