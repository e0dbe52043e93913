// Every attack and every projectile in a folder of a project.
#pragma once

#include "load/attacks/asset_attack.h"

namespace hitcheck {

namespace rules {
inline constexpr Rule attack_not_studied{"attack-not-studied", Severity::warning};
}  // namespace rules

/// A damaged asset stays an error, as does a breakdown. Any other fault keeps just this asset from
/// being studied.
Finding as_not_studied(Finding fault, const std::string& asset, const Rule& not_studied);

struct ProjectAttack {
  FileRef file;
  std::size_t hit = 0;    ///< Its index among the animation's hits.
  std::size_t count = 0;  ///< Of those hits.
  bool is_guessed = false;
  AssetAttack attack;
};

struct ProjectAttacks {
  std::vector<ProjectAttack> attacks;
  std::vector<FileRef> projectiles;
  std::size_t animations = 0;
  std::vector<std::string> other_notifies;  ///< Those of the animations in which no hit was found.
  std::vector<FileRef> without_hits;  ///< The montages among those that are named as attacks are.
  std::vector<Finding> findings;      ///< About what could not be read or studied.
};

/// A sequence counts only if no montage plays it. `given` has keys of HitKeys. Throws InputError if
/// that or the project's `hits` is wrong.
ProjectAttacks find_project_attacks(const Loader& loader, const FileRef& folder,
                                    const Setting& given);

}  // namespace hitcheck
