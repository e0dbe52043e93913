// From a text file's bytes to UTF-8.
#pragma once

#include <string>

#include "core/findings.h"

namespace hitcheck {

enum class Encoding { utf8, utf16, utf16_without_mark, utf32, code_page };

struct DecodedText {
  std::string text;
  Encoding encoding = Encoding::utf8;
  bool damaged = false;  ///< UTF-16 or UTF-32 that ends inside a character or has half a pair.
};

/// Converts UTF-16 and UTF-32 and drops byte order marks. Other bytes pass through unchecked.
DecodedText decode_unicode(std::string bytes);

/// Throws InputError, pointing at `place`, unless `name` is empty or a code page that we can read.
void check_code_page(const std::string& name, const Place& place);

}  // namespace hitcheck
