#include "unreal/cell_text.h"

#include <algorithm>

#include "core/numbers.h"
#include "core/text.h"

namespace hitcheck {
namespace {

class CellParser {
 public:
  explicit CellParser(std::string_view text) : text_(text) {}

  std::optional<CellValue> parse() {
    CellValue value;
    if (peek() != '(' || !read_value(value, 0) || peek() != 0 || at_ < text_.size())
      return std::nullopt;
    return value;
  }

 private:
  /// The next character that is not blank; 0 at the end.
  char peek() {
    while (at_ < text_.size() && is_space(text_[at_])) ++at_;
    return at_ < text_.size() ? text_[at_] : '\0';
  }

  void read_escape(std::string& text) {
    constexpr std::string_view letters = "nrt\"'\\";
    constexpr std::string_view meanings = "\n\r\t\"'\\";
    const std::string_view rest = text_.substr(at_);
    const std::size_t letter = rest.empty() ? std::string_view::npos : letters.find(rest[0]);
    const std::int64_t code = rest.starts_with('u') && rest.size() > 4
                                  ? parse_integer(rest.substr(1, 4), 16).value_or(0)
                                  : 0;
    if (letter != std::string_view::npos) {
      text += meanings[letter];
      ++at_;
    } else if (code > 0 && code >> 11 != 0x1B) {
      append_utf8(text, static_cast<char32_t>(code));
      at_ += 5;
    } else {
      text += '\\';
    }
  }

  bool read_quoted(std::string& text) {
    for (++at_; at_ < text_.size();) {
      const char c = text_[at_++];
      if (c == '"') return true;
      if (c == '\\') {
        read_escape(text);
      } else {
        text += c;
      }
    }
    return false;
  }

  /// Bare text may hold brackets and quotes of its own, as `INVTEXT("a, b")` does.
  bool read_bare(std::string& text) {
    const std::size_t start = at_;
    for (int depth = 0; at_ < text_.size();) {
      const char c = text_[at_];
      if (depth == 0 && (c == ',' || c == ')')) break;
      if (c == '"') {
        if (!read_quoted(text)) return false;
        continue;
      }
      depth += static_cast<int>(c == '(') - static_cast<int>(c == ')');
      ++at_;
    }
    text = trim(text_.substr(start, at_ - start));
    return true;
  }

  /// Reads `Name=` or `"Name"=` if that comes next.
  void read_key(CellValue& member) {
    const bool quoted = peek() == '"';
    const std::size_t start = at_;
    std::string key;
    if (quoted) {
      read_quoted(key);
    } else {
      at_ = std::min(text_.find_first_of("=,()\"'", at_), text_.size());
      key = trim(text_.substr(start, at_ - start));
    }
    if (key.empty() || peek() != '=') {
      at_ = start;
      return;
    }
    ++at_;
    member.key = std::move(key);
    member.key_offset = start;
  }

  bool read_value(CellValue& value, int depth) {
    const char first = peek();
    value.offset = at_;
    if (first != '(') return first == '"' ? read_quoted(value.text) : read_bare(value.text);
    if (depth >= max_cell_nesting) return false;
    for (++at_; peek() != ')';) {
      CellValue& child = value.children.emplace_back();
      read_key(child);
      if (!read_value(child, depth + 1) || (peek() != ',' && peek() != ')')) return false;
      if (peek() == ',') ++at_;
    }
    ++at_;
    // A struct that is a map's key goes by its text, as it does in JSON.
    if (depth >= 2) value.text = shorten(text_.substr(value.offset, at_ - value.offset), 200);
    return classify(value);
  }

  static bool classify(CellValue& value) {
    const auto keyed = std::ranges::count_if(
        value.children, [](const CellValue& child) { return child.key.has_value(); });
    value.kind = keyed > 0 ? CellValue::Kind::structure : CellValue::Kind::list;
    if (value.is_struct()) return keyed == std::ssize(value.children);
    // Containers cannot hold containers, so a list of pairs can only be a map.
    const auto is_pair = [](const CellValue& child) {
      return child.kind == CellValue::Kind::list && child.children.size() == 2;
    };
    if (value.children.empty() || !std::ranges::all_of(value.children, is_pair)) return true;
    value.kind = CellValue::Kind::map;
    for (CellValue& pair : value.children) {
      CellValue entry = std::move(pair.children[1]);
      entry.key = std::move(pair.children[0].text);
      entry.key_offset = pair.children[0].offset;
      pair = std::move(entry);
    }
    return true;
  }

  std::string_view text_;
  std::size_t at_ = 0;
};

}  // namespace

std::optional<CellValue> parse_cell(std::string_view text) {
  return CellParser(text).parse();
}

std::string display_text(std::string_view text) {
  for (const std::string_view macro : {"NSLOCTEXT", "LOCTEXT", "INVTEXT"}) {
    if (!text.starts_with(macro)) continue;
    const auto arguments = parse_cell(text.substr(macro.size()));
    if (arguments && !arguments->children.empty()) return arguments->children.back().text;
  }
  return std::string(text);
}

}  // namespace hitcheck
