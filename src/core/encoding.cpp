#include "core/encoding.h"

#include <optional>
#include <string_view>

#include "core/platform.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

using namespace std::string_view_literals;

struct WideForm {
  Encoding encoding;
  bool big_endian;
};

std::optional<WideForm> wide_form(std::string_view bytes) {
  if (bytes.starts_with("\xFF\xFE\0\0"sv)) return WideForm{Encoding::utf32, false};
  if (bytes.starts_with("\0\0\xFE\xFF"sv)) return WideForm{Encoding::utf32, true};
  if (bytes.starts_with("\xFF\xFE")) return WideForm{Encoding::utf16, false};
  if (bytes.starts_with("\xFE\xFF")) return WideForm{Encoding::utf16, true};
  // Without a mark, two ASCII characters at the start give UTF-16 away.
  for (const std::size_t high : {0U, 1U}) {
    const std::size_t low = 1 - high;
    if (bytes.size() >= 4 && bytes[high] == 0 && bytes[high + 2] == 0 && bytes[low] != 0 &&
        bytes[low + 2] != 0) {
      return WideForm{Encoding::utf16_without_mark, high == 0};
    }
  }
  return std::nullopt;
}

DecodedText decode_wide(std::string_view bytes, WideForm form) {
  const std::size_t width = form.encoding == Encoding::utf32 ? 4 : 2;
  const auto unit = [&](std::size_t at) {
    char32_t value = 0;
    for (std::size_t i = 0; i < width; ++i) {
      value = value << 8U |
              static_cast<unsigned char>(bytes[at + (form.big_endian ? i : width - 1 - i)]);
    }
    return value;
  };
  DecodedText result{.encoding = form.encoding, .damaged = bytes.size() % width != 0};
  result.text.reserve(bytes.size() / width);
  for (std::size_t at = 0; at + width <= bytes.size(); at += width) {
    char32_t c = unit(at);
    if (c >> 10U == 0x36 && at + 2 * width <= bytes.size() && unit(at + width) >> 10U == 0x37) {
      at += width;
      c = 0x10000 + ((c & 0x3FFU) << 10U) + (unit(at) & 0x3FFU);
    } else if (c >> 11U == 0x1B || c > 0x10FFFF) {
      c = replacement_character;
      result.damaged = true;
    }
    append_utf8(result.text, c);
  }
  return result;
}

}  // namespace

void check_code_page(const std::string& name, const Place& place) {
  if (name.empty() || from_code_page("test", name)) return;
  throw InputError(rules::bad_argument, place, "unknown code page " + quote(name),
                   "Common ones are cp1252 (Western), cp1251 (Cyrillic), cp932 (Japanese), cp936 "
                   "(Chinese) and cp949 (Korean).");
}

DecodedText decode_unicode(std::string bytes) {
  const auto form = wide_form(bytes);
  DecodedText result = form ? decode_wide(bytes, *form) : DecodedText{.text = std::move(bytes)};
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  std::size_t marks = 0;
  while (std::string_view(result.text).substr(marks).starts_with(mark)) marks += mark.size();
  result.text.erase(0, marks);
  return result;
}

}  // namespace hitcheck
