// C++ as tokens, without comments, preprocessor lines and the text under `#if 0`. Only the strings
// of a #define are kept. The bytes need not be UTF-8, since headers often have comments in a legacy
// code page.
#pragma once

#include <string_view>
#include <vector>

namespace hitcheck {

struct Token {
  std::string_view text;  ///< A word or number, a literal with its quotes, `::`, or one character.
  int conditions = 0;     ///< How many `#if` blocks are open here.

  [[nodiscard]] bool is_word() const;
  bool operator==(std::string_view other) const { return text == other; }
};

std::vector<Token> tokenize_cpp(std::string_view text);

}  // namespace hitcheck
