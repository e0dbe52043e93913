#pragma once

#include "core/glob.h"
#include "core/setting.h"

namespace hitcheck::linting {

/// Files named in the configuration. A pattern with a slash is a path from the configuration's
/// folder, to a file or a folder; any other is the name of one, a file's with or without its
/// ending.
class FilePattern {
 public:
  explicit FilePattern(const Setting& setting);

  [[nodiscard]] bool matches(const fs::path& file) const;
  [[nodiscard]] const Setting& setting() const { return setting_; }

 private:
  Setting setting_;
  std::vector<std::string> patterns_;
  fs::path base_;
};

}  // namespace hitcheck::linting
