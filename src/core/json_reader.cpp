#include "core/json_reader.h"

#include <algorithm>
#include <array>
#include <cstring>

#include <fmt/core.h>
#include <unicode/utf16.h>

#include "core/conflict_marks.h"
#include "core/numbers.h"
#include "core/text.h"
#include "core/wording.h"

namespace hitcheck {
namespace {

/// Whether any of the eight bytes is a quote, a backslash or a control character.
bool has_special_byte(std::uint64_t word) {
  constexpr std::uint64_t ones = 0x0101010101010101U;
  const auto below = [](std::uint64_t bytes, std::uint64_t limit) {
    return (bytes - ones * limit) & ~bytes & ones * 0x80;
  };
  return (below(word ^ ones * '"', 1) | below(word ^ ones * '\\', 1) | below(word, ' ')) != 0;
}

/// As memcmp, whose call costs more than comparing a key does.
bool same_bytes(const char* at, std::string_view text) {
  constexpr std::size_t word = 8;
  if (text.size() < word)
    return std::equal(text.begin(), text.end(), at, [](char a, char b) { return a == b; });
  for (std::size_t done = 0; done + word < text.size(); done += word) {
    if (std::memcmp(at + done, text.data() + done, word) != 0) return false;
  }
  return std::memcmp(at + text.size() - word, text.data() + text.size() - word, word) == 0;
}

bool is_plain(char c) {
  return c != '"' && c != '\\' && static_cast<unsigned char>(c) >= ' ';
}

constexpr auto is_blank_byte = [] {
  std::array<bool, 256> table{};
  for (std::size_t c = 0; c < 128; ++c) table[c] = is_space(static_cast<char>(c));
  return table;
}();

/// Recursive descent. The NUL that ends every std::string stops each scan.
class JsonReader {
 public:
  explicit JsonReader(Document& document)
      : document_(document),
        begin_(document.source().text().data()),
        end_(begin_ + document.source().text().size()),
        at_(begin_) {}

  std::optional<std::size_t> read() {
    skip_blanks();
    if (at_ == end_) fail("the file is empty", "Save or export it again.");
    Document::Slot root;
    read_value(root, 0);
    skip_blanks();
    if (at_ != end_) {
      fail("there is more text after the end of the JSON value",
           "A file holds one value. Look for a bracket that closes too early.");
    }
    return first_non_standard_token_;
  }

  [[nodiscard]] RootEnd root_end() const { return root_end_; }

 private:
  [[nodiscard]] std::size_t offset() const { return static_cast<std::size_t>(at_ - begin_); }
  [[nodiscard]] std::string_view rest() const {
    return {at_, static_cast<std::size_t>(end_ - at_)};
  }

  [[noreturn, gnu::noinline]] void fail(std::string message, std::string hint) const {
    throw InputError(rules::syntax_error, document_.source().place(offset()), std::move(message),
                     std::move(hint));
  }

  [[noreturn, gnu::noinline]] void expected(std::string_view what, std::string_view hint) const {
    if (at_ == end_) {
      fail(fmt::format("the file ends where {} should follow", what),
           "It is cut short, or a bracket or quote is not closed.");
    }
    refuse_conflict_marks(document_.source());
    std::size_t length = 0;
    const char32_t found = next_code_point(rest(), length);
    while (is_letter(*at_) && (is_letter(at_[length]) || is_digit(at_[length]))) ++length;
    if (found == '\'' || (found >= 0x2018 && found <= 0x201D)) {
      hint = "JSON takes straight double quotes only.";
    }
    const bool visible = found > ' ' && found < 0x7F;
    fail(fmt::format("expected {}, found {}", what,
                     visible ? fmt::format("'{}'", shorten(rest().substr(0, length), 40))
                             : fmt::format("the character U+{:04X}", static_cast<unsigned>(found))),
         std::string(hint));
  }

  void note_non_standard(std::size_t where) {
    first_non_standard_token_ = std::min(first_non_standard_token_.value_or(where), where);
  }

  void skip_blanks() {
    const char* at = at_;
    while (is_blank_byte[static_cast<unsigned char>(*at)]) ++at;
    at_ = at;
    if (*at == '/') skip_comments();
  }

  [[gnu::noinline]] void skip_comments() {
    while (at_[0] == '/' && (at_[1] == '/' || at_[1] == '*')) {
      note_non_standard(offset());
      if (at_[1] == '/') {
        at_ += std::min(rest().find_first_of("\r\n"), rest().size());
      } else if (const std::size_t close = rest().find("*/", 2); close != std::string_view::npos) {
        at_ += close + 2;
      } else {
        fail("this comment is never closed", "End it with */.");
      }
      while (is_space(*at_)) ++at_;
    }
  }

  void read_value(Document::Slot& slot, int depth) {
    slot.offset = offset();
    if (*at_ == '"') {
      document_.add_scalar(ValueKind::string, slot, read_string());
    } else if (is_digit(*at_) || *at_ == '-') {
      document_.add_scalar(ValueKind::number, slot, read_number());
    } else if (*at_ == '{' || *at_ == '[') {
      read_container(slot, depth + 1);
    } else if (!read_word("true", ValueKind::boolean, slot) &&
               !read_word("false", ValueKind::boolean, slot) &&
               !read_word("null", ValueKind::null, slot)) {
      refuse_non_finite();
      expected("a value",
               "Text goes in double quotes; true, false and null are in lower case; a "
               "number starts with a digit or a minus.");
    }
  }

  bool read_word(std::string_view word, ValueKind kind, const Document::Slot& slot) {
    if (!rest().starts_with(word)) return false;
    document_.add_scalar(kind, slot, {at_, word.size()});
    at_ += word.size();
    return true;
  }

  [[gnu::noinline]] void refuse_non_finite() const {
    const std::string word = lower(rest().substr(0, 3));
    if (word == "nan" || word == "inf") {
      fail(word == "nan" ? "NaN is not a number" : "infinity is not a number",
           "Write a finite number.");
    }
  }

  void read_digits() {
    if (!is_digit(*at_)) {
      refuse_non_finite();
      expected("a digit", "Write numbers as 12, -0.5 or 1e3.");
    }
    while (is_digit(*at_)) ++at_;
  }

  std::string_view read_number() {
    const char* start = at_;
    if (*at_ == '-') ++at_;
    if (at_[0] == '0' && is_digit(at_[1])) {
      fail("a number cannot start with a 0", "Drop the leading zero, or put quotes round it.");
    }
    read_digits();
    if (*at_ == '.') {
      ++at_;
      read_digits();
    }
    const bool exponent = *at_ == 'e' || *at_ == 'E';
    if (exponent) {
      ++at_;
      if (*at_ == '+' || *at_ == '-') ++at_;
      read_digits();
    }
    const std::string_view text(start, static_cast<std::size_t>(at_ - start));
    if ((exponent || text.size() > 300) && !parse_number(text)) {
      at_ = start;
      fail(shorten(text, 40) + " is out of the range of numbers", "Check its exponent.");
    }
    return text;
  }

  void skip_plain_text() {
    const char* at = at_;
    for (std::uint64_t word = 0; end_ - at >= 8; at += 8) {
      std::memcpy(&word, at, sizeof word);
      if (has_special_byte(word)) break;
    }
    while (is_plain(*at)) ++at;
    at_ = at;
  }

  /// The result lies in the source or, if it had escapes, lasts until the next call.
  std::string_view read_string() {
    const char* start = ++at_;
    skip_plain_text();
    if (*at_ == '"') return {start, static_cast<std::size_t>(at_++ - start)};
    unescaped_.assign(start, at_);
    while (*at_ != '"') {
      if (at_ == end_) expected("a closing quote", "");
      if (*at_ == '\n' || *at_ == '\r') {
        fail("the line ends inside a string", "Close the quote, or write the line break as \\n.");
      }
      if (*at_ == '\\') {
        read_escape();
      } else {
        unescaped_ += *at_++;
      }
    }
    ++at_;
    return unescaped_;
  }

  [[gnu::noinline]] void read_escape() {
    constexpr std::string_view letters = "\"\\/bfnrt";
    constexpr std::string_view meanings = "\"\\/\b\f\n\r\t";
    if (const std::size_t index = letters.find(at_[1]); index != std::string_view::npos) {
      unescaped_ += meanings[index];
      at_ += 2;
      return;
    }
    char32_t c = read_code_unit();
    if (U16_IS_LEAD(c) && rest().starts_with("\\u")) {
      const char32_t low = read_code_unit();
      if (U16_IS_TRAIL(low)) c = static_cast<char32_t>(U16_GET_SUPPLEMENTARY(c, low));
    }
    if (U_IS_SURROGATE(c))
      fail("this \\u escape is half of a surrogate pair", "Write both halves.");
    append_utf8(unescaped_, c);
  }

  char32_t read_code_unit() {
    const bool shaped = rest().size() >= 6 && at_[1] == 'u' && at_[2] != '-' && at_[2] != '+';
    const auto unit = shaped ? parse_integer(rest().substr(2, 4), 16) : std::nullopt;
    if (!unit) {
      fail("this backslash starts no valid escape",
           "Write a backslash as \\\\. In a path, use forward slashes.");
    }
    at_ += 6;
    return static_cast<char32_t>(*unit);
  }

  /// Moves to the value of the next member or item. False at the closing bracket.
  bool reach_value(char closer, Document::Slot& slot) {
    if (closer == ']') {
      skip_blanks();
      return *at_ != closer;
    }
    // Rows repeat their keys in order and indent them alike, so the text that last followed the
    // previous key's value is tried first.
    if (successors_.size() <= last_key_) successors_.resize(document_.key_count());
    Successor& next = successors_[last_key_];
    const char* start = at_;
    if (!next.written.empty() && next.written.size() <= rest().size() &&
        same_bytes(at_, next.written)) {
      at_ += next.written.size();
    } else {
      skip_blanks();
      if (*at_ == closer) return false;
      if (*at_ != '"') expected("a key", "Keys go in double quotes.");
      next.indent = static_cast<std::size_t>(at_ - start);
      next.key = document_.intern(read_string());
      skip_blanks();
      if (*at_ != ':') expected("a colon", "Put a colon between a key and its value.");
      next.written = {start, ++at_};
    }
    slot.key = last_key_ = next.key;
    slot.key_offset = static_cast<std::size_t>(start - begin_) + next.indent;
    skip_blanks();
    return true;
  }

  // Flattened, so that a scalar costs no call.
  [[gnu::noinline, gnu::flatten]] void read_container(const Document::Slot& slot, int depth) {
    if (depth > max_nesting) {
      fail(fmt::format("values are nested deeper than the limit of {}", max_nesting),
           "Check that the file is what you meant to give.");
    }
    const bool object = *at_++ == '{';
    const char closer = object ? '}' : ']';
    document_.open(object ? ValueKind::object : ValueKind::array, slot);
    const char* after_content = at_;
    for (Document::Slot child; reach_value(closer, child);) {
      read_value(child, depth);
      after_content = at_;
      skip_blanks();
      if (*at_ == closer) break;
      if (*at_ != ',')
        expected(fmt::format("a comma or '{}'", closer),
                 "A comma or a bracket is missing before this.");
      after_content = ++at_;
    }
    if (after_content[-1] == ',')
      note_non_standard(static_cast<std::size_t>(after_content - begin_) - 1);
    if (depth == 1) root_end_ = {static_cast<std::size_t>(after_content - begin_), offset()};
    ++at_;
    document_.close();
  }

  Document& document_;
  const char* begin_;
  const char* end_;
  const char* at_;
  std::string unescaped_;
  struct Successor {
    KeyId key = 0;
    std::size_t indent = 0;
    std::string_view written;  // From the comma or bracket before the key, up to its colon.
  };
  std::vector<Successor> successors_;  // By key.
  KeyId last_key_ = 0;
  RootEnd root_end_;
  std::optional<std::size_t> first_non_standard_token_;
};

}  // namespace

ParsedJson parse_json(const SourcePtr& source) {
  source->require_unicode();
  auto document = std::make_shared<Document>(source);
  // Real exports have a value for every 20 to 30 bytes.
  const std::jthread mapping =
      document->reserve(source->text().size() / 28, source->text().size() / 2);
  JsonReader reader(*document);
  const auto first_non_standard_token = reader.read();
  return {std::move(document), first_non_standard_token, reader.root_end()};
}

}  // namespace hitcheck
