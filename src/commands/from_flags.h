// The commands that only build a scenario from their flags, and run it.
#pragma once

#include "core/json.h"
#include "hitcheck/hitcheck.h"

namespace hitcheck {

/// A flag's value, and where in the scenario it goes.
struct Flag {
  std::string flag;
  std::string path;  ///< With slashes between the keys.
  Json value;
};

struct FlagOptions {
  RunOptions run;  ///< Its paths, if any, are scenarios that the flags change.
  std::vector<Flag> flags;

  [[nodiscard]] const Flag* find(std::string_view flag) const;
};

RunResult steps(const FlagOptions& options);

/// The one path is the level.
RunResult coverage(const FlagOptions& options);

}  // namespace hitcheck
