#include "core/glob.h"

#include <vector>

#include "core/text.h"

namespace hitcheck {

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

}  // namespace hitcheck
