// Everything that differs between Windows and other systems.
#pragma once

#include <cstdint>
#include <cstdio>
#include <filesystem>
#include <string>
#include <thread>
#include <vector>

namespace hitcheck {

/// Absolute, with no `.` or `..`. On Windows it also has the letter case that the disk has, as far
/// as it exists, so that one file has one name.
std::filesystem::path full_path(const std::filesystem::path& path);

/// The full path with its links followed, as far as it exists.
std::filesystem::path real_path(const std::filesystem::path& path);

/// A symbolic link, or on Windows a junction too.
bool is_link(const std::filesystem::directory_entry& entry);

/// With forward slashes. A network share's path keeps both of its first two.
std::u8string generic_text(const std::filesystem::path& path);

/// A claim on a folder, which ends with this object or with the process, however that ends.
class FolderLock {
 public:
  explicit FolderLock(const std::filesystem::path& folder);
  FolderLock(const FolderLock&) = delete;
  FolderLock& operator=(const FolderLock&) = delete;
  ~FolderLock();

  /// Whether another has the folder already.
  [[nodiscard]] bool is_refused() const { return is_refused_; }

 private:
  std::intptr_t handle_ = -1;
  bool is_refused_ = false;
};

bool is_terminal(std::FILE* stream);

/// Has another thread map the pages of a large buffer that is about to be filled. Faulting them in
/// one by one costs as much as parsing what they hold. It is only a hint, and changes no byte.
[[nodiscard]] std::jthread map_pages_ahead(void* start, std::size_t size);

/// Makes the standard streams carry UTF-8 with plain line feeds, and returns the program's
/// arguments, without its name, as UTF-8.
std::vector<std::string> start_console(int argc, char** argv);

}  // namespace hitcheck
