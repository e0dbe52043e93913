// One file's scenarios: laid over its bases, and multiplied by its matrix.
#pragma once

#include "load/migration.h"

namespace hitcheck::batch {

struct ScenarioFile {
  /// The file, over each base that it `extends`, in order and in the newest format. A base's name
  /// is not inherited.
  Setting whole;
  Migration migration;  ///< What brought the file itself to that format.
};

ScenarioFile load_with_bases(const Loader& loader, const FileRef& file);

struct MatrixCell {
  std::string suffix;  ///< Such as `.fps=30.Radius=20`.
  Setting setting;
};

/// Each combination of the `matrix`; without one, the scenario itself. A key that one of the
/// `overrides` sets is not varied.
std::vector<MatrixCell> expand_matrix(const Setting& scenario,
                                      std::span<const std::string> overrides);

}  // namespace hitcheck::batch
