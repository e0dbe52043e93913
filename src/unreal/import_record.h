#pragma once

#include <string>

namespace hitcheck {

/// What an asset records about the file that it was last imported from.
struct ImportRecord {
  std::string
      path;  ///< Relative to the asset, or absolute on someone's machine. Empty if there is none.
  std::string md5;  ///< Of that file as it then was, in lower case. Empty if it is not known.
};

}  // namespace hitcheck
