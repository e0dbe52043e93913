#include "lint/file_pattern.h"

#include <algorithm>

#include "core/text.h"

namespace hitcheck::linting {

bool matches_glob(std::string_view pattern, std::string_view text) {
  // reached[i]: the pattern so far matches the first i bytes.
  std::vector<bool> reached(text.size() + 1);
  reached[0] = true;
  while (!pattern.empty()) {
    const bool folders = pattern.starts_with("**/");
    const bool any = pattern.starts_with("**");
    const char wanted = to_lower(pattern[0]);
    std::vector<bool> next(reached.size());
    bool started = reached[0];
    next[0] = wanted == '*' && started;
    for (std::size_t i = 1; i <= text.size(); ++i) {
      const char c = to_lower(text[i - 1]);
      if (wanted == '*') {
        next[i] = reached[i] || (folders ? started && c == '/' : next[i - 1] && (any || c != '/'));
      } else if (wanted == '?') {
        next[i] = starts_code_point(c) ? reached[i - 1] && c != '/' : next[i - 1];
      } else {
        next[i] = reached[i - 1] && c == wanted;
      }
      started = started || reached[i];
    }
    reached = std::move(next);
    pattern.remove_prefix(1 + static_cast<std::size_t>(any) + static_cast<std::size_t>(folders));
  }
  return reached.back();
}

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
