#pragma once

#include "assets/scene_file.h"
#include "load/game/rows.h"

namespace hitcheck {

/// The text of a first montages file for the melee skills among `skills`. `animation` is the path
/// of `scene` as that file should write it. Every guess is marked with a comment.
std::string draft_montages(std::span<const SkillRow> skills, const SceneFile& scene,
                           const std::string& animation);

}  // namespace hitcheck
