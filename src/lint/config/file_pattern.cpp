#include "lint/config/file_pattern.h"

#include <algorithm>
#include <set>

#include "core/text.h"

namespace hitcheck::linting {

FilePattern::FilePattern(const Setting& setting)
    : setting_(setting), base_(setting.written_in().path.parent_path()) {
  for (const Setting& item : setting.one_or_more()) {
    std::string pattern = item.text();
    std::ranges::replace(pattern, '\\', '/');
    const bool is_path = pattern.find('/') != std::string::npos;
    if (pattern.starts_with("./") || pattern.starts_with('/'))
      pattern.erase(0, pattern.find('/') + 1);
    if (pattern.ends_with('/')) pattern.pop_back();
    patterns_.push_back(is_path ? pattern : "**/" + pattern);
  }
}

bool FilePattern::matches(const fs::path& file) const {
  const std::string path = to_utf8(file.lexically_relative(base_));
  const std::string_view bare = std::string_view(path).substr(0, path.rfind('.'));
  return std::ranges::any_of(patterns_, [&](const std::string& pattern) {
    // A name with a wildcard is a file's, or "DT_*" would take in all of a folder "DT_Old".
    const bool wild_name =
        pattern.starts_with("**/") && pattern.find_first_of("*?", 3) != std::string::npos;
    return matches_glob(pattern, path) || matches_glob(pattern, bare) ||
           (!wild_name && matches_glob(pattern + "/**", path));
  });
}

std::vector<FilePattern> FilePattern::parts() const {
  std::vector<FilePattern> parts;
  for (const Setting& item : setting_.one_or_more()) parts.emplace_back(item);
  return parts;
}

FileIndex::FileIndex(std::vector<fs::path> files) : files_(std::move(files)) {
  for (std::size_t i = 0; i < files_.size(); ++i) {
    std::set<std::string> names{lower(to_utf8(files_[i].stem()))};
    for (const fs::path& part : files_[i]) names.insert(lower(to_utf8(part)));
    for (const std::string& name : names) by_name_[name].push_back(i);
  }
}

std::span<const std::size_t> FileIndex::named(std::string_view name) const {
  const auto found = by_name_.find(lower(name));
  return found == by_name_.end() ? std::span<const std::size_t>() : found->second;
}

std::vector<std::size_t> FileIndex::matching(const FilePattern& pattern) const {
  std::set<std::size_t> candidates;
  for (const std::string& text : pattern.patterns_) {
    const std::string name = lower(text.substr(text.rfind('/') + 1));
    if (name.find_first_of("*?") != std::string::npos ||
        name.find_first_not_of('.') == std::string::npos) {
      for (std::size_t i = 0; i < files_.size(); ++i) candidates.insert(candidates.end(), i);
    } else {
      candidates.insert(named(name).begin(), named(name).end());
    }
  }
  std::vector<std::size_t> found;
  std::ranges::copy_if(candidates, std::back_inserter(found),
                       [&](std::size_t i) { return pattern.matches(files_[i]); });
  return found;
}

}  // namespace hitcheck::linting
