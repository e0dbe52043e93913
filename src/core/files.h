// The one seam to the file system.
#pragma once

#include <filesystem>
#include <functional>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "core/findings.h"

namespace hitcheck {

namespace fs = std::filesystem;

/// Values are located by 32-bit offsets, and UTF-16 may grow by half when decoded.
inline constexpr std::uintmax_t max_file_size = 2'000'000'000;

fs::path path_from_utf8(std::string_view text);
std::string to_utf8(const fs::path& path);  ///< With forward slashes.

/// Absolute, with no `.`, `..` or trailing slash.
fs::path normal_path(const fs::path& path);

/// The file of that name in the folder, as a user would type it: with no `./` before it.
fs::path within(const fs::path& folder, std::string_view name);

/// Whether `file` is `folder` or lies below it, going by their names.
bool lies_in(const fs::path& file, const fs::path& folder);

/// A file or folder, and the root from which reports name it.
struct FileRef {
  fs::path path;
  fs::path root;

  /// For a path on the command line. Without `root`, the root is the nearest folder above that
  /// holds hitcheck.json or .git. Failing that it is the nearest Unreal project or Perforce
  /// workspace, and else the input's own folder. Throws InputError if nothing is there.
  static FileRef from_argument(const fs::path& path, const fs::path& root = {});

  /// The file that `relative` names when it is written in this one. Backslashes count as slashes.
  [[nodiscard]] FileRef beside(std::string_view relative) const;

  [[nodiscard]] std::string shown() const;
  [[nodiscard]] Place place() const { return {.file = shown()}; }
  [[nodiscard]] std::string extension() const;  ///< Lower case, with its dot.
  [[nodiscard]] std::string stem() const { return to_utf8(path.stem()); }
};

/// `holds_file_ending` for many folders, which lists none twice.
class FoldersWithEnding {
 public:
  explicit FoldersWithEnding(std::string_view ending) : ending_(ending) {}
  bool includes(const fs::path& folder);

 private:
  std::string ending_;
  std::map<fs::path, bool> known_;
};

/// `FileRef::from_argument` for many paths, which lists no folder twice.
class ArgumentFinder {
 public:
  FileRef find(const fs::path& path, const fs::path& root);

 private:
  FoldersWithEnding projects_{".uproject"};
};

bool is_file(const fs::path& path);
bool is_folder(const fs::path& path);
/// Whether the name of a file in the folder ends so, in any case. `ending` is in lower case.
bool holds_file_ending(const fs::path& folder, std::string_view ending);
/// The nearest folder at or above `folder` that `fits`.
std::optional<fs::path> folder_above(const fs::path& folder,
                                     const std::function<bool(const fs::path&)>& fits);
/// The top of the git checkout that `folder` lies in.
std::optional<fs::path> repository_above(const fs::path& folder);
/// The way down from that top to `folder`, such as `Game`. Empty at the top, and outside a
/// checkout.
std::string path_in_repository(const fs::path& folder);

/// A hint for a path that does not exist: the nearest name where it first goes wrong.
std::string missing_file_hint(const fs::path& path);

/// Throws InputError if the file is missing, unreadable, too large or a Git LFS pointer.
/// Reads no more than the first `most` bytes.
std::string read_bytes(const FileRef& file, std::uintmax_t most = max_file_size + 1);

/// Writes under a temporary name and renames, so that nobody sees half a file. Makes the folders.
void write_whole(const fs::path& path, std::string_view bytes);

struct FileContent {
  fs::path path;
  std::string_view bytes;
  std::optional<fs::perms> permissions;
};

/// The same for several, in order. None is renamed until all are written.
void write_together(std::span<const FileContent> files);

/// The same for a file that a user owns. It keeps its permissions, and a link to it stays a link.
/// Throws InputError for a read-only file.
void replace_file(const FileRef& file, std::string_view bytes);

/// Every file below `folder`, sorted. Hidden folders and those that `enter` declines are passed
/// over. A linked folder is listed once, unless it is above `folder`. With `skipped`, that gets the
/// links that were not followed and the folders that cannot be listed; without it, such a folder is
/// an InputError.
std::vector<FileRef> files_below(const FileRef& folder,
                                 const std::function<bool(const fs::path&)>& enter,
                                 std::vector<Finding>* skipped = nullptr);

}  // namespace hitcheck
