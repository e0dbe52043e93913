#include "load/formula/tokens.h"

#include "core/wording.h"

namespace hitcheck {
namespace {

using TokenKind = FormulaToken::Kind;

// What a word processor puts in place of a space, and how its quotes and dashes start.
constexpr std::string_view no_break_space = "\xC2\xA0";
constexpr std::string_view typographic_mark = "\xE2\x80";

bool is_name_byte(char c) {
  return is_letter(c) || is_digit(c) || c == '_' || static_cast<unsigned char>(c) >= 0x80;
}

template <class Predicate>
std::size_t run_end(std::string_view text, std::size_t at, Predicate belongs) {
  while (at < text.size() && belongs(text[at])) ++at;
  return at;
}

/// Letters that follow belong to it, so that `1.5f` is one word and `2x` one fault.
std::size_t number_length(std::string_view text) {
  const auto belongs = [](char c) { return is_letter(c) || is_digit(c) || c == '.'; };
  const std::size_t end = run_end(text, 0, belongs);
  const bool has_sign =
      to_lower(text[end - 1]) == 'e' && end < text.size() && (text[end] == '-' || text[end] == '+');
  return has_sign ? run_end(text, end + 1, belongs) : end;
}

/// Of kind `end` if no token starts so.
FormulaToken first_token(std::string_view text) {
  const char first = text.front();
  if (is_digit(first) || (first == '.' && text.size() > 1 && is_digit(text[1])))
    return {TokenKind::number, text.substr(0, number_length(text))};
  if (is_name_byte(first)) {
    const std::string_view word = text.substr(0, run_end(text, 0, is_name_byte));
    const std::size_t end = std::min(word.find(no_break_space), word.find(typographic_mark));
    return {TokenKind::name, word.substr(0, end)};
  }
  if (first == '"' || first == '\'') {
    const std::size_t close = text.find(first, 1);
    if (close == std::string_view::npos) return {};
    return {TokenKind::text, text.substr(0, close + 1)};
  }
  if (first == '\n' || first == ';') return {TokenKind::separator, text.substr(0, 1)};
  for (const std::string_view pair : {"&&", "||", "<=", ">=", "==", "!="}) {
    if (text.starts_with(pair)) return {TokenKind::symbol, text.substr(0, 2)};
  }
  if (std::string_view("+-*/%^<>!?:()[].,=").find(first) == std::string_view::npos) return {};
  return {TokenKind::symbol, text.substr(0, 1)};
}

/// Of a comment or a space at the start.
std::size_t blank_length(std::string_view text) {
  if (text.starts_with("//") || text.starts_with('#'))
    return std::min(text.find('\n'), text.size());
  if (text.starts_with(no_break_space)) return no_break_space.size();
  return is_space(text.front()) && text.front() != '\n' ? 1 : 0;
}

InputError stray_error(std::string_view text, const Place& place) {
  if (text.front() == '"' || text.front() == '\'')
    return {rules::syntax_error, place, "this text is never closed", "Add the closing quote."};
  const bool is_typographic = text.starts_with(typographic_mark);
  return {rules::syntax_error, place,
          quote(text.substr(0, is_typographic ? 3 : 1)) + " has no meaning in an expression",
          is_typographic ? "Write a plain quote or minus sign."
                         : "docs/formulas.md lists the operators."};
}

bool ends_operand(const FormulaToken& token) {
  return token.kind != TokenKind::symbol || token.text == ")" || token.text == "]";
}

}  // namespace

std::vector<FormulaToken> formula_tokens(std::string_view text, const Setting& setting) {
  std::vector<FormulaToken> tokens;
  for (std::size_t at = 0; at < text.size();) {
    const std::string_view rest = text.substr(at);
    if (const std::size_t blank = blank_length(rest); blank > 0) {
      at += blank;
      continue;
    }
    const FormulaToken token =
        rest.starts_with(typographic_mark) ? FormulaToken() : first_token(rest);
    if (token.kind == TokenKind::end) throw stray_error(rest, setting.place_in_text(at));
    at += token.text.size();
    const bool goes_on = !tokens.empty() && tokens.back().kind == TokenKind::separator &&
                         token.kind == TokenKind::symbol;
    if (goes_on) tokens.pop_back();
    const bool is_idle = token.kind == TokenKind::separator &&
                         (tokens.empty() || tokens.back().kind == TokenKind::separator ||
                          !ends_operand(tokens.back()));
    if (!is_idle) tokens.push_back(token);
  }
  if (!tokens.empty() && tokens.back().kind == TokenKind::separator) tokens.pop_back();
  tokens.push_back({TokenKind::end, text.substr(text.size())});
  return tokens;
}

}  // namespace hitcheck
