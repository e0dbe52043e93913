// UTF-8 text: comparing, splitting and making it safe to show.
#pragma once

#include <algorithm>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace hitcheck {

inline constexpr char32_t replacement_character = 0xFFFD;

constexpr bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
constexpr bool is_letter(char c) {
  return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z');
}
constexpr bool is_space(char c) {
  return c == ' ' || c == '\t' || c == '\n' || c == '\r';
}
constexpr char to_lower(char c) {
  return c >= 'A' && c <= 'Z' ? static_cast<char>(c + 32) : c;
}
constexpr bool starts_code_point(char c) {
  return (static_cast<unsigned char>(c) & 0xC0U) != 0x80;
}

/// Case functions fold ASCII only, so that no result depends on the locale.
std::string lower(std::string_view text);
constexpr bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin(), [](char x, char y) {
           return to_lower(x) == to_lower(y);
         });
}

[[gnu::always_inline]] constexpr std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator);
std::string join(std::span<const std::string> parts, std::string_view separator);

/// Reads the code point at `at` and moves past it. A malformed byte gives U+FFFD and moves by one.
char32_t next_code_point(std::string_view text, std::size_t& at);
void append_utf8(std::string& text, char32_t code_point);
std::size_t count_code_points(std::string_view text);

/// The offset of the first malformed byte, or npos.
std::size_t find_invalid_utf8(std::string_view text);

/// Replaces each control character, direction override and malformed byte with one visible
/// character, so that users' text cannot steer a terminal or break a line.
std::string printable(std::string_view text);

/// 16 hex digits that tell texts apart (FNV-1a). Carriage returns, which git adds and removes, do
/// not count.
std::string digest_of(std::string_view text);

/// At most `limit` code points, ending in an ellipsis if anything was cut.
std::string shorten(std::string_view text, std::size_t limit);

}  // namespace hitcheck
