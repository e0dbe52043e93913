// One file's scenarios: laid over its bases, and multiplied by its matrix.
#pragma once

#include "core/setting.h"

namespace hitcheck::batch {

/// The file, over each base that it `extends`, in order. A base's name is not inherited.
Setting load_with_bases(const Loader& loader, const FileRef& file);

struct MatrixCell {
  std::string suffix;  ///< Such as `.fps=30.Radius=20`.
  Setting setting;
};

/// Each combination of the `matrix`; without one, the scenario itself. A key that one of the
/// `overrides` sets is not varied.
std::vector<MatrixCell> expand_matrix(const Setting& scenario,
                                      std::span<const std::string> overrides);

}  // namespace hitcheck::batch
