// Wildcard matching by dynamic programming, so that no pattern takes exponential time.
#pragma once

#include <string_view>

namespace hitcheck {

/// `*` is any text without a slash, `**` any text, and `?` one character. Case does not matter.
bool matches_glob(std::string_view pattern, std::string_view text);

}  // namespace hitcheck
