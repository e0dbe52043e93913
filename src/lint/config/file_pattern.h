#pragma once

#include <span>
#include <unordered_map>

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
  /// Each pattern of a list, by itself.
  [[nodiscard]] std::vector<FilePattern> parts() const;

 private:
  friend class FileIndex;

  Setting setting_;
  std::vector<std::string> patterns_;
  fs::path base_;
};

/// Finds the files that a pattern names without trying each, since `init` writes a pattern for
/// every table.
class FileIndex {
 public:
  FileIndex() = default;
  explicit FileIndex(std::vector<fs::path> files);
  /// Their positions, in rising order.
  [[nodiscard]] std::vector<std::size_t> matching(const FilePattern& pattern) const;
  /// The positions of the files that have this name, with or without its ending, or lie in a folder
  /// of that name.
  [[nodiscard]] std::span<const std::size_t> named(std::string_view name) const;

 private:
  std::vector<fs::path> files_;
  std::unordered_map<std::string, std::vector<std::size_t>> by_name_;
};

}  // namespace hitcheck::linting
