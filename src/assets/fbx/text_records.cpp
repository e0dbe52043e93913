#include "assets/fbx/text_records.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck::fbx {
namespace {

void skip_blanks(std::string_view& rest) {
  while (!rest.empty() && (is_space(rest[0]) || rest[0] == ';'))
    rest.remove_prefix(rest[0] == ';' ? std::min(rest.find_first_of("\r\n"), rest.size()) : 1);
}

bool take_mark(std::string_view& rest, char mark) {
  skip_blanks(rest);
  if (!rest.starts_with(mark)) return false;
  rest.remove_prefix(1);
  return true;
}

/// A name, a number or a bare letter. It is empty before any punctuation.
std::string_view take_word(std::string_view& rest) {
  const auto ends_word = [](char c) {
    return is_space(c) || c == ',' || c == ':' || c == '{' || c == '}' || c == '"' || c == ';';
  };
  const std::string_view word(rest.begin(), std::ranges::find_if(rest, ends_word));
  rest.remove_prefix(word.size());
  return word;
}

class TextFile final : public RecordFile {
 public:
  explicit TextFile(SourcePtr source) : source_(std::move(source)) {
    std::string_view rest = source_->text();
    top().name = rest.substr(rest.size());
    read_children(rest, top(), 0);
    if (!rest.empty()) fail_at(rest.data(), "this } closes nothing");
    const Record& header = child(root(), "FBXHeaderExtension");
    set_version(number_in(header, "FBXVersion").value_or(7400), source_->file().place());
  }

  [[nodiscard]] bool is_text() const override { return true; }

  [[nodiscard]] std::optional<Value> next_value(std::string_view& rest) const override {
    while (take_mark(rest, ',')) {
    }
    if (rest.empty()) return std::nullopt;
    if (rest[0] == '"') return Value{.text = take_string(rest)};
    const std::string_view word = take_word(rest);
    if (word.starts_with('*')) return Value{.kind = Value::Kind::array, .text = word.substr(1)};
    if (const auto whole = parse_integer(word))
      return Value{Value::Kind::whole, *whole, static_cast<double>(*whole)};
    // An id may not fit in 63 bits, so its digits are kept.
    if (const auto real = parse_number(word)) return Value{Value::Kind::real, 0, *real, word};
    return Value{.text = word};
  }

  /// Since FBX 7, an array is `*COUNT { a: numbers }`.
  [[nodiscard]] std::vector<double> numbers(const Record& record) const override {
    const auto first = value(record, 0);
    if (!first || first->kind != Value::Kind::array) return listed_numbers(record);
    const Record* list = record.find("a");
    std::vector<double> found = list == nullptr ? std::vector<double>() : listed_numbers(*list);
    if (parse_integer(first->text) != std::ssize(found)) {
      fail(record, fmt::format("{} claims {} numbers, and has {}", quote(record.name),
                               shorten(first->text, 20), found.size()));
    }
    return found;
  }

 private:
  [[nodiscard]] InputError error_at(const char* at, const std::string& cause) const override {
    return {rules::bad_asset, source_->place(static_cast<std::size_t>(at - source_->text().data())),
            printable(cause), std::string(damage_hint)};
  }

  std::string_view take_string(std::string_view& rest) const {
    const std::size_t end = rest.find('"', 1);
    if (end == std::string_view::npos) fail_at(rest.data(), "this quote is never closed");
    const std::string_view inside = rest.substr(1, end - 1);
    rest.remove_prefix(end + 1);
    return inside;
  }

  [[nodiscard]] std::vector<double> listed_numbers(const Record& record) const {
    std::vector<double> found;
    std::string_view rest = record.values;
    while (const auto item = next_value(rest)) {
      if (!item->is_number()) fail_at(item->text.data(), quote(item->text) + " is not a number");
      found.push_back(item->real);
    }
    return found;
  }

  /// The values run over any number of lines, up to a brace or the next record's name.
  std::string_view take_values(std::string_view& rest) const {
    const char* start = rest.data();
    for (bool separated = true;; separated = false) {
      while (take_mark(rest, ',')) separated = true;
      std::string_view ahead = rest;
      if (ahead.starts_with('"')) {
        take_string(ahead);
      } else if (take_word(ahead).empty() || take_mark(ahead, ':')) {
        return {start, rest.data()};
      }
      if (!separated) fail_at(rest.data(), "a comma or a colon is missing here");
      rest = ahead;
    }
  }

  /// Stops before a closing brace.
  void read_children(std::string_view& rest, Record& parent, std::size_t depth) {
    for (skip_blanks(rest); !rest.empty() && rest[0] != '}'; skip_blanks(rest)) {
      Record& record = add_child(parent, depth, rest.data());
      record.name = take_word(rest);
      if (record.name.empty() || !take_mark(rest, ':'))
        fail(record, "a name and a colon should be here");
      record.values = take_values(rest);
      if (rest.empty() && trim(record.values).empty())
        fail(record, "the file ends inside " + quote(record.name));
      if (!take_mark(rest, '{')) continue;
      read_children(rest, record, depth + 1);
      if (!take_mark(rest, '}')) fail(record, "the file ends inside " + quote(record.name));
    }
  }

  SourcePtr source_;
};

}  // namespace

std::unique_ptr<const RecordFile> read_text_records(SourcePtr source) {
  return std::make_unique<const TextFile>(std::move(source));
}

}  // namespace hitcheck::fbx
