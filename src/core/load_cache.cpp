#include "core/load_cache.h"

#include <algorithm>
#include <utility>

namespace hitcheck {
namespace {

LoadCache*& cache_in_use() {
  thread_local LoadCache* cache = nullptr;
  return cache;
}

}  // namespace

LoadCache::Use::Use(LoadCache& cache) : earlier_(std::exchange(cache_in_use(), &cache)) {}

LoadCache::Use::~Use() {
  cache_in_use() = earlier_;
}

std::shared_ptr<LoadCache::Entry> LoadCache::entry_for(const FileRef& file,
                                                       const std::string& how) {
  // What is loaded names its file from the root, so that is part of the key.
  const std::string key = to_utf8(file.path) + '\0' + to_utf8(file.root) + '\0' + how;
  const std::scoped_lock lock(mutex_);
  std::shared_ptr<Entry>& known = entries_[key];
  if (!known) {
    known = std::make_shared<Entry>();
    std::error_code error;
    const std::uintmax_t size = fs::file_size(file.path, error);
    held_ += known->size = error ? 0 : size;
  }
  known->last_use = ++uses_;
  std::shared_ptr<Entry> entry = known;
  while (held_ > room_ && entries_.size() > 4) {
    const auto oldest = std::ranges::min_element(
        entries_, {}, [](const auto& other) { return other.second->last_use; });
    held_ -= oldest->second->size;
    entries_.erase(oldest);
  }
  return entry;
}

void LoadCache::note_input(const FileRef& file) {
  if (cache_in_use() == nullptr) return;
  const std::scoped_lock lock(cache_in_use()->mutex_);
  cache_in_use()->inputs_.emplace(file.path, file.root);
}

LoadCache::Loaded LoadCache::get(const FileRef& file, const std::string& how,
                                 const std::function<Loaded()>& load) {
  if (cache_in_use() == nullptr) return load();
  const std::shared_ptr<Entry> entry = cache_in_use()->entry_for(file, how);
  const std::scoped_lock lock(entry->mutex);
  if (!entry->value) entry->value = load();
  return entry->value;
}

}  // namespace hitcheck
