#include "tables/csv_records.h"

#include <algorithm>

#include "core/text.h"

namespace hitcheck {

std::string_view CsvCell::text(std::string& buffer) const {
  if (!quoted()) return raw;
  if (raw.find('"', 1) == raw.size() - 1) return raw.substr(1, raw.size() - 2);
  buffer.clear();
  for (std::size_t i = 1; i < raw.size(); ++i) {
    if (raw[i] == '"' && !raw.substr(++i).starts_with('"')) return buffer += raw.substr(i);
    buffer += raw[i];
  }
  return buffer;
}

bool CsvCell::blank() const {
  std::string buffer;
  return trim(text(buffer)).empty();
}

CsvCell CsvReader::read_cell() {
  const std::size_t start = at_;
  // A doubled quote closes the text and opens it again.
  while (at_ < text_.size() && text_[at_] == '"') {
    const std::size_t close = text_.find('"', at_ + 1);
    if (close == std::string_view::npos) unclosed_ = start;
    at_ = close == std::string_view::npos ? text_.size() : close + 1;
  }
  while (at_ < text_.size() && text_[at_] != separator_ && text_[at_] != '\n' && text_[at_] != '\r')
    ++at_;
  return {start, text_.substr(start, at_ - start)};
}

bool CsvReader::next(CsvRecord& record) {
  // A DOS end-of-file mark is no record.
  while (at_ < text_.size() && text_.substr(at_) != "\x1A") {
    record.clear();
    do {
      record.push_back(read_cell());
    } while (at_ < text_.size() && text_[at_++] == separator_);
    if (filled_width(record) > 0) return true;
  }
  return false;
}

std::size_t filled_width(const CsvRecord& record) {
  return static_cast<std::size_t>(
      record.rend() - std::find_if_not(record.rbegin(), record.rend(),
                                       [](const CsvCell& cell) { return cell.blank(); }));
}

}  // namespace hitcheck
