#include "core/loader.h"

#include <algorithm>

namespace hitcheck {

std::string Loader::bytes(const FileRef& file, std::uintmax_t most) const {
  note_input(file);
  return read_bytes(file, most);
}

SourcePtr Loader::source(const FileRef& file) const {
  note_input(file);
  return load_source(file);
}

std::vector<FileRef> Loader::inputs() const {
  const std::scoped_lock lock(mutex_);
  std::vector<FileRef> files;
  files.reserve(inputs_.size());
  for (const auto& [path, root] : inputs_) files.push_back({path, root});
  return files;
}

void Loader::note_input(const FileRef& file) const {
  const std::scoped_lock lock(mutex_);
  inputs_.emplace(file.path, file.root);
}

std::shared_ptr<Loader::Entry> Loader::entry_for(const FileRef& file,
                                                 const std::string& how) const {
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
  keys_by_use_.erase(known->last_use);
  keys_by_use_.emplace(known->last_use = ++uses_, key);
  std::shared_ptr<Entry> entry = known;
  while (held_ > room_ && entries_.size() > 4) {
    const auto oldest = entries_.find(keys_by_use_.extract(keys_by_use_.begin()).mapped());
    held_ -= oldest->second->size;
    entries_.erase(oldest);
  }
  return entry;
}

}  // namespace hitcheck
