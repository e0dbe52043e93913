#include "core/source.h"

#include <algorithm>

#include <fmt/core.h>

#include "core/text.h"

namespace hitcheck {
namespace {

constexpr std::size_t checkpoint_spacing = 1024;
constexpr std::size_t excerpt_reach = 70;  // Bytes shown on each side of the caret.

bool is_line_break(char c) {
  return c == '\n' || c == '\r';
}

}  // namespace

Source::Source(FileRef file, DecodedText decoded, const std::string& label)
    : file_(std::move(file)),
      name_(label.empty() ? file_.shown() : label),
      decoded_(std::move(decoded)) {}

Source::Source(FileRef file)
    : file_(std::move(file)), name_(file_.shown()), origin_(file_.place()) {}

Source::Position Source::advance(Position position, std::size_t from, std::size_t to) const {
  const char* bytes = text().data();
  std::uint32_t breaks = 0;
  for (std::size_t at = from; at < to;) {
    // Without branches and in a counter of one byte, so that the compiler can use vectors well.
    std::uint8_t some = 0;
    for (const std::size_t stop = std::min(at + 128, to); at < stop; ++at) {
      some += static_cast<std::uint8_t>(
          static_cast<int>(bytes[at] == '\n') |
          (static_cast<int>(bytes[at] == '\r') & static_cast<int>(bytes[at + 1] != '\n')));
    }
    breaks += some;
  }
  if (breaks > 0) {
    position = {position.line + breaks, 1};
    from = to;
    while (bytes[from - 1] != '\n' && (bytes[from - 1] != '\r' || bytes[from] == '\n')) --from;
  }
  position.column += static_cast<std::uint32_t>(count_code_points({bytes + from, to - from}));
  return position;
}

Place Source::place(std::size_t offset) const {
  if (origin_) return *origin_;
  const std::string_view all = text();
  std::call_once(indexed_, [&] {
    checkpoints_.emplace_back();
    for (std::size_t at = checkpoint_spacing; at <= all.size(); at += checkpoint_spacing) {
      checkpoints_.push_back(advance(checkpoints_.back(), at - checkpoint_spacing, at));
    }
  });
  offset = std::min(offset, all.size());
  const std::size_t checkpoint = offset / checkpoint_spacing;
  const Position position =
      advance(checkpoints_[checkpoint], checkpoint * checkpoint_spacing, offset);

  std::size_t begin = offset;
  while (begin > 0 && offset - begin < excerpt_reach && !is_line_break(all[begin - 1])) --begin;
  const bool cut_left = begin > 0 && !is_line_break(all[begin - 1]);
  while (begin < offset && (!starts_code_point(all[begin]) || is_space(all[begin]))) ++begin;
  std::size_t end = offset;
  while (end < all.size() && end - offset < excerpt_reach && !is_line_break(all[end])) ++end;
  while (end > offset && end < all.size() && !starts_code_point(all[end])) --end;
  const bool cut_right = end < all.size() && !is_line_break(all[end]);

  const std::string before = (cut_left ? "…" : "") + printable(all.substr(begin, offset - begin));
  return {.file = name_,
          .line = static_cast<int>(position.line),
          .column = static_cast<int>(position.column),
          .excerpt = before + printable(all.substr(offset, end - offset)) + (cut_right ? "…" : ""),
          .caret = static_cast<int>(count_code_points(before))};
}

void Source::require_unicode(std::string_view legacy_hint) const {
  const auto refuse = [&](std::size_t offset, std::string message, std::string_view hint) {
    throw InputError(rules::bad_encoding, place(offset), std::move(message), std::string(hint));
  };
  if (decoded_.damaged) {
    const std::size_t replaced = text().find("\xEF\xBF\xBD");
    if (encoding() == Encoding::code_page)
      refuse(replaced, "the file is neither UTF-8 nor in the code page that was named",
             legacy_hint);
    refuse(replaced, "the UTF-16 text is cut short or damaged",
           "Export the file again. Converting its line ends as if it were 8-bit text does this, so "
           "mark it as binary in version control.");
  }
  // NUL is a valid character, so the file would otherwise be misread without a word.
  const std::size_t nul = text().substr(0, text().find('\n')).find('\0');
  if (nul != std::string::npos) {
    refuse(nul,
           "the first line has a NUL byte: the file is not text, or is UTF-16 with no byte order "
           "mark",
           "Save it as UTF-8, or as UTF-16 with a byte order mark.");
  }
  if (first_invalid_ == std::string::npos) return;
  refuse(first_invalid_,
         fmt::format("byte 0x{:02X} is not UTF-8: the file was probably saved in a legacy code "
                     "page, such as CP1252, CP949, Shift-JIS or GBK",
                     static_cast<unsigned char>(text()[first_invalid_])),
         legacy_hint);
}

SourcePtr load_source(const FileRef& file) {
  return std::make_shared<Source>(file, decode_text(read_bytes(file)));
}

SourcePtr source_made_from(std::string text, const Place& origin, const FileRef& beside) {
  auto source = std::make_shared<Source>(beside, DecodedText{.text = std::move(text)}, origin.file);
  source->stand_for(origin);
  return source;
}

SourcePtr source_from_text(std::string text, const std::string& label, const FileRef& beside) {
  return std::make_shared<Source>(beside, DecodedText{.text = std::move(text)}, label);
}

}  // namespace hitcheck
