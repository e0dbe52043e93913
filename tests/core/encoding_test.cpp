#include "core/encoding.h"

#include <string>

#include "core/text.h"
#include "support/check.h"
#include "support/workspace.h"

namespace hitcheck::test {

TEST_CASE("A byte order mark names the encoding, and is dropped") {
  using namespace std::string_literals;
  const std::string text = "[é😀]";
  CHECK(decode_text(text).text == text);
  CHECK(decode_text("\xEF\xBB\xBF" + text).text == text);
  CHECK(decode_text("\xEF\xBB\xBF\xEF\xBB\xBF" + text).text == text);
  CHECK(decode_text("\xFF\xFE[\0\xE9\0\x3D\xD8\0\xDE]\0"s).text == text);
  CHECK(decode_text("\xFE\xFF\0[\0\xE9\xD8\x3D\xDE\0\0]"s, "cp949").text == text);
  CHECK(decode_text("\xFF\xFE\0\0\0\xF6\1\0"s).text == "😀");
  CHECK(decode_text("").text.empty());
}

TEST_CASE("UTF-16 that is cut short or has half a pair is marked as damaged where it is") {
  using namespace std::string_literals;
  for (const std::string& end : {"\x3D\xD8"s, "x"s, "\0\xDE"s}) {
    const DecodedText decoded = decode_text("\xFF\xFE[\0"s + end);
    CHECK(decoded.text == "[\xEF\xBF\xBD");
    CHECK(decoded.damaged);
  }
  CHECK_FALSE(decode_text("\xFF\xFE\xFD\xFF").damaged);
}

TEST_CASE("Long text is converted whole, wherever its characters fall") {
  std::string bytes;
  std::string text;
  for (int i = 0; i < 5000; ++i) {
    bytes += std::string("a\0\x3D\xD8\0\xDE", 6);
    text += "a😀";
  }
  CHECK(decode_utf16le(bytes) == text);
}

TEST_CASE("A code page is Windows's own under each of its names, and keeps its backslash") {
  // The syllable is one that only Windows's extension of the Korean standard has.
  for (const char* name : {"cp949", "CP949", "uhc", "windows-949"})
    CHECK(decode_text("\x8C\x63\\~", name).text == "똠\\~");
  for (const char* name : {"cp932", "shift_jis", "Shift-JIS", "sjis"})
    CHECK(decode_text("\x95\x5C\\~\x87\x40", name).text == "表\\~①");
  for (const char* name : {"cp936", "gbk", "gb2312", "gb18030"})
    CHECK(decode_text("\xBD\xA3\\", name).text == "剑\\");
  CHECK(decode_text("\xB0\xCB\\", "euc-kr").text == "검\\");
  CHECK(decode_text("\xBC\x43\\", "cp950").text == "劍\\");
  CHECK(decode_text("\x80\xE9", "cp1252").text == "€é");
  CHECK(decode_text("\xE9", "latin1").text == "é");
  CHECK(decode_text("\xEC\xE5\xF7", "cp1251").text == "меч");
}

TEST_CASE("An unknown code page is refused, with the common ones") {
  CHECK_THAT(refusal([] { check_code_page("cp9999", {}); }),
             has("bad-argument: unknown code page \"cp9999\"") && has("cp949 (Korean)"));
  CHECK(refusal([] { check_code_page("", {}); }).empty());
}

TEST_CASE("Malformed UTF-8 is found at its first byte, however far into the text") {
  // Overlong, a surrogate, past U+10FFFF, cut short, and a tail alone.
  for (const char* bad : {"\xC0\x80", "\xED\xA0\x80", "\xF4\x90\x80\x80", "\xE2\x82", "\x80"}) {
    for (const std::size_t before : {0U, 252U, 255U, 1000U})
      CHECK(find_invalid_utf8(std::string(before, 'a') + "😀" + bad) == before + 4);
  }
  CHECK(find_invalid_utf8("é\xEF\xBF\xBD😀") == std::string::npos);
  CHECK(printable("a\xE2\x82z") == "a\xEF\xBF\xBD\xEF\xBF\xBDz");
}

}  // namespace hitcheck::test
