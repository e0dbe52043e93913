#include "unreal/headers/cpp_tokens.h"

#include <algorithm>
#include <string>

#include "core/text.h"

namespace hitcheck {
namespace {

bool is_word_character(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

class Tokenizer {
 public:
  explicit Tokenizer(std::string_view text) : text_(text) {}

  std::vector<Token> run() {
    while (at_ < text_.size()) {
      if (is_space(text_[at_])) {
        ++at_;
      } else if (text_[at_] == '#') {
        read_directive();
      } else if (!skip_comment()) {
        const std::size_t start = at_;
        skip_token();
        if (std::ranges::count(branches_, Branch::dead) == 0)
          tokens_.push_back({text_.substr(start, at_ - start), static_cast<int>(branches_.size())});
      }
    }
    return std::move(tokens_);
  }

 private:
  enum class Branch { maybe, dead };

  [[nodiscard]] bool next_is(std::string_view start) const {
    return text_.substr(at_).starts_with(start);
  }
  [[nodiscard]] bool at_line_end() const {
    return at_ >= text_.size() || text_[at_] == '\n' || text_[at_] == '\r';
  }

  void skip_past(std::string_view end, std::size_t from) {
    const std::size_t found = text_.find(end, from);
    at_ = found == std::string_view::npos ? text_.size() : found + end.size();
  }

  bool skip_comment() {
    if (next_is("/*")) {
      skip_past("*/", at_ + 2);
      return true;
    }
    if (!next_is("//")) return false;
    while (!at_line_end()) ++at_;
    return true;
  }

  void skip_token() {
    const char first = text_[at_];
    if (next_is("R\"")) {
      const std::size_t open = std::min(text_.find('(', at_), text_.size());
      skip_past(")" + std::string(text_.substr(at_ + 2, open - at_ - 2)) + '"', open);
    } else if (first == '"' || first == '\'') {
      for (++at_; !at_line_end() && text_[at_] != first;) at_ += text_[at_] == '\\' ? 2U : 1U;
      at_ = std::min(at_ + 1, text_.size());
    } else if (is_word_character(first)) {
      const auto continues = [&](char c) {
        return is_word_character(c) || (is_digit(first) && (c == '.' || c == '\''));
      };
      while (at_ < text_.size() && continues(text_[at_])) ++at_;
    } else {
      at_ += next_is("::") ? 2U : 1U;
    }
  }

  void read_directive() {
    std::vector<std::string_view> words;
    for (++at_; !at_line_end();) {
      const std::size_t start = at_;
      if (next_is("\\\n") || next_is("\\\r\n")) {
        skip_past("\n", at_);
      } else if (!skip_comment()) {
        skip_token();
        if (!is_space(text_[start])) words.push_back(text_.substr(start, at_ - start));
      }
    }
    if (words.empty()) return;
    for (const std::string_view word : words) {
      if (words[0] == "define" && word.starts_with('"')) tokens_.push_back({word});
    }
    const bool never = words.size() == 2 && (words[1] == "0" || words[1] == "false");
    if (words[0].starts_with("if")) branches_.emplace_back();
    if (branches_.empty()) return;
    if (words[0].starts_with("if") || words[0].starts_with("el"))
      branches_.back() = never ? Branch::dead : Branch::maybe;
    if (words[0] == "endif") branches_.pop_back();
  }

  std::string_view text_;
  std::size_t at_ = 0;
  std::vector<Branch> branches_;
  std::vector<Token> tokens_;
};

}  // namespace

bool Token::is_word() const {
  return !text.empty() && is_word_character(text[0]) && !is_digit(text[0]);
}

std::vector<Token> tokenize_cpp(std::string_view text) {
  return Tokenizer(text).run();
}

}  // namespace hitcheck
