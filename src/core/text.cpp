#include "core/text.h"

#include <algorithm>
#include <array>
#include <cstdint>

#include <fmt/core.h>
#include <unicode/utf8.h>

namespace hitcheck {

std::string lower(std::string_view text) {
  std::string result(text);
  for (char& c : result) c = to_lower(c);
  return result;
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
  const auto* bytes = reinterpret_cast<const std::uint8_t*>(text.data() + at);
  const auto size = static_cast<int>(std::min<std::size_t>(text.size() - at, U8_MAX_LENGTH));
  int length = 0;
  UChar32 code_point = 0;
  U8_NEXT(bytes, length, size, code_point);
  at += code_point < 0 ? 1 : static_cast<std::size_t>(length);
  return code_point < 0 ? replacement_character : static_cast<char32_t>(code_point);
}

void append_utf8(std::string& text, char32_t code_point) {
  std::array<std::uint8_t, U8_MAX_LENGTH> bytes{};
  std::size_t length = 0;
  U8_APPEND_UNSAFE(bytes, length, code_point);
  text.append(reinterpret_cast<const char*>(bytes.data()), length);
}

std::size_t count_code_points(std::string_view text) {
  return static_cast<std::size_t>(std::count_if(text.begin(), text.end(), starts_code_point));
}

std::size_t find_invalid_utf8(std::string_view text) {
  for (std::size_t at = 0; at < text.size();) {
    // Only a block with a byte above 127 can hold a fault. The compiler vectorises this test.
    const std::string_view block = text.substr(at, 256);
    const std::size_t end = at + block.size();
    unsigned char bits = 0;
    for (const char c : block) bits |= static_cast<unsigned char>(c);
    if (bits < 0x80) at = end;
    while (at < end) {
      const std::size_t start = at;
      if (next_code_point(text, at) == replacement_character && at == start + 1) return start;
    }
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
