// The unit and the up axis that a level's file was most likely made with.
#pragma once

#include "core/files.h"
#include "model/level.h"
#include "nav/level_scale.h"

namespace hitcheck {

namespace rules {
inline constexpr Rule doubtful_unit{"doubtful-unit", Severity::warning};
inline constexpr Rule doubtful_up_axis{"doubtful-up-axis", Severity::warning};
}  // namespace rules

/// Whether it looks like a Z-up level that was read as Y-up.
bool lies_on_its_side(const World& world);

enum class UnitSource { given, format, guessed };

struct UnitVerdict {
  double likely = 1;
  std::optional<Finding> finding;
};

/// `level` was read from `file` at its `unit`, which came from `source`.
UnitVerdict judge_unit(const Level& level, const LevelScale& scale, UnitSource source,
                       const FileRef& file);

}  // namespace hitcheck
