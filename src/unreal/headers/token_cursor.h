// A position in C++ tokens, for recursive descent that steps over balanced brackets.
#pragma once

#include <span>
#include <string>

#include "unreal/headers/cpp_tokens.h"

namespace hitcheck {

/// Steps through tokens. Past the end it gives empty ones, so damaged code needs no special care.
class TokenCursor {
 public:
  explicit TokenCursor(std::span<const Token> tokens = {}) : left_(tokens) {}

  [[nodiscard]] bool done() const { return left_.empty(); }
  [[nodiscard]] Token peek(std::size_t ahead = 0) const {
    return ahead < left_.size() ? left_[ahead] : Token();
  }

  Token take() {
    const Token token = peek();
    if (!done()) left_ = left_.subspan(1);
    return token;
  }

  /// Takes the next token if it is `text`.
  bool accept(std::string_view text) { return peek() == text && take() == text; }

  /// Takes all up to the first of the characters `stops` that is outside any brackets.
  TokenCursor until(std::string_view stops) {
    std::size_t count = 0;
    for (int depth = 0; count < left_.size(); ++count) {
      const std::string_view text = left_[count].text;
      if (text.size() != 1) continue;
      if (depth <= 0 && stops.find(text) != std::string_view::npos) break;
      depth += static_cast<int>(text == "(" || text == "{" || text == "[") -
               static_cast<int>(text == ")" || text == "}" || text == "]");
    }
    const TokenCursor taken(left_.first(count));
    left_ = left_.subspan(count);
    return taken;
  }

  /// Takes the contents of the brackets that come next, if they do. `pair` is such as `()`.
  TokenCursor inside(std::string_view pair) {
    if (!accept(pair.substr(0, 1))) return TokenCursor();
    const TokenCursor contents = until(pair.substr(1));
    take();
    return contents;
  }

  /// All that is left, with nothing between the tokens.
  [[nodiscard]] std::string text() const {
    std::string joined;
    for (const Token& token : left_) joined += token.text;
    return joined;
  }

 private:
  std::span<const Token> left_;
};

}  // namespace hitcheck
