#pragma once

#include "core/setting.h"

namespace hitcheck::linting {

/// `*` is any text without a slash, `**` any text, and `?` one character. Case does not matter.
bool matches_glob(std::string_view pattern, std::string_view text);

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
