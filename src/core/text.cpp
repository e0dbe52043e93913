#include "core/text.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>

#include <fmt/core.h>

namespace hitcheck {

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = to_lower(c);
  return result;
}

bool equal_ignoring_case(std::string_view a, std::string_view b) {
  return a.size() == b.size() && std::equal(a.begin(), a.end(), b.begin(), [](char x, char y) {
           return to_lower(x) == to_lower(y);
         });
}

std::string_view trim(std::string_view text) {
  while (!text.empty() && is_space(text.front())) text.remove_prefix(1);
  while (!text.empty() && is_space(text.back())) text.remove_suffix(1);
  return text;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  for (;;) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::string join(std::span<const std::string> parts, std::string_view separator) {
  std::string result;
  for (std::size_t i = 0; i < parts.size(); ++i) {
    if (i > 0) result += separator;
    result += parts[i];
  }
  return result;
}

char32_t next_code_point(std::string_view text, std::size_t& at) {
  const auto lead = static_cast<unsigned char>(text[at++]);
  if (lead < 0x80) return lead;
  if (lead < 0xC2 || lead > 0xF4) return replacement_character;
  const std::size_t tail = lead < 0xE0 ? 1 : (lead < 0xF0 ? 2 : 3);
  if (text.size() - at < tail) return replacement_character;
  char32_t value = lead & (0x3FU >> tail);
  for (std::size_t i = 0; i < tail; ++i) {
    if (starts_code_point(text[at + i])) return replacement_character;
    value = value << 6U | (static_cast<unsigned char>(text[at + i]) & 0x3FU);
  }
  const bool overlong = (tail == 2 && value < 0x800) || (tail == 3 && value < 0x10000);
  if (overlong || value > 0x10FFFF || (value >= 0xD800 && value <= 0xDFFF)) {
    return replacement_character;
  }
  at += tail;
  return value;
}

void append_utf8(std::string& text, char32_t code_point) {
  if (code_point < 0x80) {
    text += static_cast<char>(code_point);
    return;
  }
  unsigned tail = code_point < 0x800 ? 1 : (code_point < 0x10000 ? 2 : 3);
  text += static_cast<char>((0xFF80U >> tail) | code_point >> (6 * tail));
  while (tail-- > 0) text += static_cast<char>(0x80U | (code_point >> (6 * tail) & 0x3FU));
}

std::size_t count_code_points(std::string_view text) {
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), starts_code_point));
}

std::size_t find_invalid_utf8(std::string_view text) {
  std::size_t at = 0;
  while (at < text.size()) {
    if (std::array<std::uint64_t, 4> words{}; text.size() - at >= sizeof words) {
      std::memcpy(words.data(), text.data() + at, sizeof words);
      if (((words[0] | words[1] | words[2] | words[3]) & 0x8080808080808080U) == 0) {
        at += sizeof words;
        continue;
      }
    }
    const std::size_t start = at;
    if (next_code_point(text, at) == replacement_character && at == start + 1) return start;
  }
  return std::string_view::npos;
}

std::string printable(std::string_view text) {
  constexpr char32_t control_pictures = 0x2400;
  std::string result;
  for (std::size_t at = 0; at < text.size();) {
    char32_t c = next_code_point(text, at);
    if (c == '\t') {
      c = ' ';
    } else if (c < 0x20) {
      c += control_pictures;
    } else if ((c >= 0x7F && c < 0xA0) || (c >= 0x2028 && c <= 0x202E) ||
               (c >= 0x2066 && c <= 0x2069) || c == 0xFFFE || c == 0xFFFF) {
      c = replacement_character;
    }
    append_utf8(result, c);
  }
  return result;
}

std::string digest_of(std::string_view text) {
  std::uint64_t hash = 0xCBF29CE484222325U;
  for (const char c : text) {
    if (c != '\r') hash = (hash ^ static_cast<unsigned char>(c)) * 0x100000001B3U;
  }
  return fmt::format("{:016x}", hash);
}

std::string shorten(std::string_view text, std::size_t limit) {
  if (count_code_points(text) <= limit) return std::string(text);
  std::size_t at = 0;
  for (std::size_t kept = 1; kept < limit; ++kept) next_code_point(text, at);
  return std::string(text.substr(0, at)) + "…";
}

}  // namespace hitcheck
