// Lets the scenarios of one batch share the files that they load.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <set>

#include "core/files.h"

namespace hitcheck {

class LoadCache {
 public:
  /// While one lives, `load_once` on its thread uses this cache.
  class Use {
   public:
    explicit Use(LoadCache& cache);
    Use(const Use&) = delete;
    Use& operator=(const Use&) = delete;
    ~Use();

   private:
    LoadCache* earlier_;
  };

  using Loaded = std::shared_ptr<const void>;

  /// Past `room` bytes of files, those that were used longest ago are forgotten.
  explicit LoadCache(std::uintmax_t room = 256'000'000) : room_(room) {}

  static Loaded get(const FileRef& file, const std::string& how,
                    const std::function<Loaded()>& load);

  /// Tells the cache in use, if any, that results depend on this file.
  static void note_input(const FileRef& file);
  /// Each such file's path and root. Call it when no thread uses the cache.
  [[nodiscard]] const std::set<std::pair<fs::path, fs::path>>& inputs() const { return inputs_; }

 private:
  struct Entry {
    std::mutex mutex;
    Loaded value;
    std::uintmax_t size = 0;
    std::size_t last_use = 0;
  };
  std::shared_ptr<Entry> entry_for(const FileRef& file, const std::string& how);

  std::mutex mutex_;
  std::map<std::string, std::shared_ptr<Entry>> entries_;
  std::set<std::pair<fs::path, fs::path>> inputs_;
  std::uintmax_t room_;
  std::uintmax_t held_ = 0;
  std::size_t uses_ = 0;
};

/// What `load` gives, or gave earlier for the same file and `how`, which must name the type and all
/// else that the result depends on. A failure is not kept.
template <class Value, class Load>
std::shared_ptr<const Value> load_once(const FileRef& file, const std::string& how, Load load) {
  return std::static_pointer_cast<const Value>(
      LoadCache::get(file, how, [&] { return std::make_shared<const Value>(load()); }));
}

}  // namespace hitcheck
