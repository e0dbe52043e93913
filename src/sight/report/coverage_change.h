// The floor that became hidden or seen between two runs.
#pragma once

#include <optional>

#include "core/json.h"

namespace hitcheck::sight {

/// What a run wrote about its floor.
struct SavedCoverage {
  std::string_view csv;
  double cell = 0;
};

struct CoverageChange {
  Json areas;
  std::string sentence;  ///< It has no names of the user's.
  std::string picture;   ///< Empty if the two cannot be compared.
};

/// Nothing if no spot changed.
std::optional<CoverageChange> coverage_change(const std::string& name, SavedCoverage before,
                                              SavedCoverage after);

}  // namespace hitcheck::sight
