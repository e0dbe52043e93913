// What `solve` and `sensitivity` share: running a scenario many times with one number changed.
#pragma once

#include "batch/figures.h"

namespace hitcheck::batch {

struct Study {
  const ScenarioKind& kind;
  const Setting& scenario;
  const RunContext& context;

  /// With no pictures and no files. Throws InputError.
  [[nodiscard]] AnalysisOutput probe(const Setting& changed, std::uint64_t other_seed = 0) const;

  /// What the result is called in a sentence, and its unit.
  [[nodiscard]] std::pair<std::string, Unit> name_of(const ResultPointer& at) const;

  /// A warning if the scenario plays one fight, which goes otherwise with another seed.
  [[nodiscard]] std::optional<Finding> one_fight_warning(const Setting& changed) const;
};

/// A knob's path for people: without the first key, where that says only what kind it is.
std::string number_name(std::string_view path);

}  // namespace hitcheck::batch
