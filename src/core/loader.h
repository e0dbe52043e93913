// The one way from a reader to a user's files. The scenarios of a batch share one loader, and with
// it all that they load. Any thread may use it.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "core/source.h"

namespace hitcheck {

class Loader {
 public:
  /// Past `room` bytes of files, what was used longest ago is forgotten.
  explicit Loader(std::uintmax_t room = 256'000'000) : room_(room) {}

  /// No more than the first `most` bytes. Throws InputError, as `read_bytes` does.
  [[nodiscard]] std::string bytes(const FileRef& file,
                                  std::uintmax_t most = max_file_size + 1) const;

  /// The file as text. Throws InputError.
  [[nodiscard]] SourcePtr source(const FileRef& file) const;

  /// What `load` gives, or gave earlier for the same file and `how`, which must name the type and
  /// all else that the result depends on. A failure is not kept.
  template <class Loaded, class Load>
  std::shared_ptr<const Loaded> once(const FileRef& file, const std::string& how, Load load) const {
    const std::shared_ptr<Entry> entry = entry_for(file, how);
    const std::scoped_lock lock(entry->mutex);
    if (!entry->value) entry->value = std::make_shared<const Loaded>(load());
    return std::static_pointer_cast<const Loaded>(entry->value);
  }

  /// Each file that was asked for, in order of path.
  [[nodiscard]] std::vector<FileRef> inputs() const;

 private:
  struct Entry {
    std::mutex mutex;
    std::shared_ptr<const void> value;
    std::uintmax_t size = 0;
    std::size_t last_use = 0;
  };

  std::shared_ptr<Entry> entry_for(const FileRef& file, const std::string& how) const;
  void note_input(const FileRef& file) const;

  std::uintmax_t room_;
  mutable std::mutex mutex_;
  mutable std::map<std::string, std::shared_ptr<Entry>> entries_;
  mutable std::map<std::size_t, std::string> keys_by_use_;
  mutable std::set<std::pair<fs::path, fs::path>> inputs_;  // Each path, and its root.
  mutable std::uintmax_t held_ = 0;
  mutable std::size_t uses_ = 0;
};

}  // namespace hitcheck
