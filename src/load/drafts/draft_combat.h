// A first profile, and a duel that runs with it, from a survey of a project's tables.
#pragma once

#include "load/drafts/combat_survey.h"

namespace hitcheck {

struct CombatDraft {
  std::string profile;
  std::string duel;
};

inline constexpr std::string_view drafted_profile = "profile.json";

/// Paths are written from `folder`. Nothing if no table has any damage.
std::optional<CombatDraft> draft_combat(const Loader& loader, const CombatSurvey& survey,
                                        const fs::path& folder);

}  // namespace hitcheck
