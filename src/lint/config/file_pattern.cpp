#include "lint/config/file_pattern.h"

#include <algorithm>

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

}  // namespace hitcheck::linting
