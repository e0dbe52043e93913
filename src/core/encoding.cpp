#include "core/encoding.h"

#include <algorithm>
#include <array>
#include <cstdint>
#include <memory>
#include <utility>

#include <unicode/ucnv.h>
#include <unicode/ucnv_cb.h>

#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

using Converter = std::unique_ptr<UConverter, decltype(&ucnv_close)>;

/// Names of Windows's code pages that ICU lacks, or gives to IBM's pages of the same number. IBM's
/// 949, for one, lacks most Hangul syllables and has a won sign for the backslash.
constexpr auto windows_code_pages = std::to_array<std::pair<const char*, const char*>>({
    {"cp874", "windows-874"},
    {"cp949", "windows-949"},
    {"mscp949", "windows-949"},
    {"uhc", "windows-949"},
    {"euc-kr", "windows-949"},
    {"sjis-win", "windows-932"},
    {"gb2312", "windows-936"},
    {"cp950", "windows-950"},
    {"ms-ee", "windows-1250"},
    {"ms-cyrl", "windows-1251"},
    {"ms-ansi", "windows-1252"},
});

/// Throws InputError if there is none of that name.
Converter open_converter(const std::string& name, const Place& place = {}) {
  const auto* windows = std::ranges::find_if(windows_code_pages, [&](const auto& names) {
    return ucnv_compareNames(names.first, name.c_str()) == 0;
  });
  UErrorCode status = U_ZERO_ERROR;
  Converter converter(
      ucnv_open(windows == windows_code_pages.end() ? name.c_str() : windows->second, &status),
      ucnv_close);
  if (converter) return converter;
  throw InputError(rules::bad_argument, place, "unknown code page " + quote(name),
                   "Common ones are cp1252 (Western), cp1251 (Cyrillic), cp932 (Japanese), cp936 "
                   "(Chinese) and cp949 (Korean).");
}

/// ICU calls this for bytes that mean nothing, and when it closes. `context` points to a pointer
/// to the flag to raise.
void replace_bad_bytes(const void* context, UConverterToUnicodeArgs* arguments,
                       const char* /*bytes*/, std::int32_t /*length*/,
                       UConverterCallbackReason reason, UErrorCode* status) {
  if (reason > UCNV_IRREGULAR) return;
  **static_cast<bool* const*>(context) = true;
  *status = U_ZERO_ERROR;
  constexpr auto replacement = static_cast<UChar>(replacement_character);
  ucnv_cbToUWriteUChars(arguments, &replacement, 1, 0, status);
}

DecodedText transcode(std::string_view bytes, const std::string& charset, Encoding encoding,
                      const std::string& into = "UTF-8") {
  DecodedText result{.encoding = encoding};
  bool* const damaged = &result.damaged;
  const Converter from = open_converter(charset);
  const Converter to = open_converter(into);
  UErrorCode status = U_ZERO_ERROR;
  ucnv_setToUCallBack(from.get(), replace_bad_bytes, &damaged, nullptr, nullptr, &status);

  // In pieces, since ICU counts a buffer's size in 31 bits and the text may grow past that.
  std::array<UChar, 1024> pivot{};
  UChar* pivot_read = pivot.data();
  UChar* pivot_written = pivot.data();
  std::array<char, 4096> piece{};
  const char* unread = bytes.data();
  do {
    status = U_ZERO_ERROR;
    char* written = piece.data();
    ucnv_convertEx(to.get(), from.get(), &written, piece.data() + piece.size(), &unread,
                   bytes.data() + bytes.size(), pivot.data(), &pivot_read, &pivot_written,
                   pivot.data() + pivot.size(), /*reset=*/0, /*flush=*/1, &status);
    result.text.append(piece.data(), written);
  } while (status == U_BUFFER_OVERFLOW_ERROR);
  if (status > U_ZERO_ERROR) result.damaged = true;
  return result;
}

/// The encoding that a byte order mark names, such as `UTF-16LE`; empty without a mark.
std::string marked_charset(std::string_view bytes) {
  const std::string_view start = bytes.substr(0, 4);
  UErrorCode status = U_ZERO_ERROR;
  const char* name = ucnv_detectUnicodeSignature(
      start.data(), static_cast<std::int32_t>(start.size()), nullptr, &status);
  return name == nullptr ? "" : name;
}

}  // namespace

void check_code_page(const std::string& name, const Place& place) {
  if (!name.empty()) open_converter(name, place);
}

DecodedText decode_text(std::string bytes, const std::string& code_page) {
  const std::string marked = marked_charset(bytes);
  DecodedText result;
  if (marked.starts_with("UTF-16") || marked.starts_with("UTF-32")) {
    result = transcode(bytes, marked, marked[4] == '1' ? Encoding::utf16 : Encoding::utf32);
  } else if (!code_page.empty() && marked != "UTF-8" &&
             find_invalid_utf8(bytes) != std::string::npos) {
    result = transcode(bytes, code_page, Encoding::code_page);
  } else {
    result.text = std::move(bytes);
  }
  // A tool that adds a mark to whatever it saves leaves several.
  constexpr std::string_view mark = "\xEF\xBB\xBF";
  std::size_t marks = 0;
  while (std::string_view(result.text).substr(marks).starts_with(mark)) marks += mark.size();
  result.text.erase(0, marks);
  return result;
}

std::string encode_like(std::string_view original, const std::string& text) {
  const std::string marked = marked_charset(original);
  return marked.empty() ? text
                        : transcode("\xEF\xBB\xBF" + text, "UTF-8", Encoding::utf8, marked).text;
}

std::string decode_utf16le(std::string_view bytes) {
  return transcode(bytes, "UTF-16LE", Encoding::utf16).text;
}

}  // namespace hitcheck
