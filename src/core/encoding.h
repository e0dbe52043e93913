// From a text file's bytes to UTF-8, with ICU's converters, whose tables are the same on every
// system.
#pragma once

#include <string>
#include <string_view>

#include "core/findings.h"

namespace hitcheck {

enum class Encoding { utf8, utf16, utf32, code_page };

struct DecodedText {
  std::string text;
  Encoding encoding = Encoding::utf8;
  /// Some bytes meant nothing in the encoding, and became U+FFFD. UTF-8 is not converted, so its
  /// faults stay in the text instead.
  bool damaged = false;
};

/// A byte order mark names the encoding, as it does for Unreal, and is dropped. Text without one is
/// UTF-8. `code_page`, unless it is empty, is that of unmarked text that is not Unicode.
DecodedText decode_text(std::string bytes, const std::string& code_page = {});

/// UTF-8 `text` in the Unicode encoding that `original` is marked with, and with the same mark.
std::string encode_like(std::string_view original, const std::string& text);

/// Half of a surrogate pair becomes U+FFFD.
std::string decode_utf16le(std::string_view bytes);

/// Throws InputError, pointing at `place`, unless `name` is empty or a code page that we can read.
void check_code_page(const std::string& name, const Place& place);

}  // namespace hitcheck
