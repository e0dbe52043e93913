#include "tables/csv_layout.h"

#include <algorithm>
#include <map>

#include "core/numbers.h"
#include "core/text.h"

namespace hitcheck {
namespace {

/// Unreal knows no comments, but people write them above the header. `#` may also head a column.
bool is_comment(const CsvRecord& record) {
  const std::string_view first = record.front().raw;
  return first.starts_with("# ") || first.starts_with("//") ||
         (first == "#" && filled_width(record) == 1);
}

std::vector<CsvRecord> first_records(std::string_view text, char separator, std::size_t start) {
  constexpr std::size_t sample = 40;
  std::vector<CsvRecord> records;
  CsvReader reader(text, separator, start);
  for (CsvRecord record; records.size() < sample && reader.next(record);) {
    if (!records.empty() || !is_comment(record)) records.push_back(record);
  }
  return records;
}

/// The separator that splits the most records, and then the most of them alike.
char likeliest_separator(std::string_view text) {
  const auto fit = [&](char separator) {
    std::map<std::size_t, std::size_t> widths;
    std::size_t split = 0;
    std::pair<std::size_t, std::size_t> commonest;
    for (const CsvRecord& record : first_records(text, separator, 0)) {
      if (record.size() < 2) continue;
      ++split;
      commonest = std::max(commonest, {++widths[record.size()], record.size()});
    }
    return std::pair(split, commonest);
  };
  return std::ranges::max(std::string_view(",;\t"), {}, fit);
}

/// The key's own header may be blank, so the first cell always counts.
std::size_t named_cells(const CsvRecord& record) {
  return 1 +
         static_cast<std::size_t>(std::count_if(record.begin() + 1, record.end(),
                                                [](const CsvCell& cell) { return !cell.blank(); }));
}

/// Titles have one cell, or at most half as many as a later record that has no number in it.
std::size_t header_index(const std::vector<CsvRecord>& records) {
  constexpr std::size_t most_titles = 8;
  std::string buffer;
  const auto is_number = [&](const CsvCell& cell) {
    return parse_number(trim(cell.text(buffer))).has_value();
  };
  std::size_t header = 0;
  for (std::size_t i = 1; i < std::min(records.size(), most_titles + 1); ++i) {
    if (records[header].front().text(buffer) == "---") break;
    const std::size_t held = named_cells(records[header]);
    const bool wider = named_cells(records[i]) >= 2 * held;
    if (records[i].front().text(buffer) == "---" ||
        (wider && (held == 1 || std::ranges::none_of(records[i], is_number))))
      header = i;
  }
  return header;
}

struct ColumnCounts {
  std::size_t filled = 0;
  std::size_t bracketed = 0;
  std::size_t points = 0;       // Numbers with a decimal point.
  std::size_t commas = 0;       // Numbers with a comma that may be decimal.
  std::size_t sure_commas = 0;  // Those of them whose comma cannot be setting off thousands.
  std::size_t words = 0;

  void add(std::string_view text) {
    if (text.empty()) return;
    ++filled;
    if (text.starts_with('(')) ++bracketed;
    if (with_decimal_point(text)) {
      ++commas;
      if (!could_be_grouped(text, ',')) ++sure_commas;
    } else if (parse_number(text)) {
      if (text.find('.') != std::string_view::npos) ++points;
    } else if (!could_be_grouped(text, ',') && !could_be_grouped(text, '.')) {
      ++words;
    }
  }
};

std::vector<CsvColumn> survey_columns(std::string_view text, const CsvLayout& layout) {
  std::vector<ColumnCounts> counts(layout.header.size());
  CsvReader reader(text, layout.separator, layout.header.front().offset);
  CsvRecord record;
  std::string buffer;
  for (reader.next(record); reader.next(record);) {
    for (std::size_t i = 0; i < std::min(record.size(), counts.size()); ++i)
      counts[i].add(trim(record[i].text(buffer)));
  }
  // Spreadsheets save semicolons because the comma is their decimal mark. In other files a quoted
  // "1,5" may be a list, and is taken for a number only if no column has a decimal point.
  const auto any = [&](auto test) { return std::any_of(counts.begin() + 1, counts.end(), test); };
  const bool commas =
      layout.separator == ';' ||
      (any([](const ColumnCounts& c) { return c.sure_commas > 0 && c.words == 0; }) &&
       !any([](const ColumnCounts& c) { return c.points > 0 && c.words == 0; }));
  std::vector<CsvColumn> columns;
  columns.reserve(counts.size());
  for (const ColumnCounts& count : counts) {
    const bool mostly_numbers =
        layout.separator == ',' ? count.words == 0 : 2 * count.words <= count.filled;
    columns.push_back({count.filled > 0, commas && count.commas > 0 && mostly_numbers,
                       count.words == 0, 2 * count.bracketed > count.filled});
  }
  return columns;
}

}  // namespace

CsvLayout detect_csv_layout(std::string_view text) {
  const bool declared =
      text.size() > 5 && equal_ignoring_case(text.substr(0, 4), "sep=") && is_space(text[5]);
  CsvLayout layout{declared ? text[4] : likeliest_separator(text)};
  const std::vector<CsvRecord> records = first_records(text, layout.separator, declared ? 5 : 0);
  if (records.empty()) return layout;
  const std::size_t header = header_index(records);
  layout.header = records[header];
  layout.has_preamble =
      declared || header > 0 ||
      text.substr(0, layout.header.front().offset).find_first_of("#/") != std::string_view::npos;
  layout.columns = survey_columns(text, layout);
  return layout;
}

std::optional<std::string> with_decimal_point(std::string_view text) {
  const std::size_t comma = text.find(',');
  if (comma == 0 || comma >= text.size() - 1 || text.empty() || !is_digit(text[comma - 1]) ||
      !is_digit(text[comma + 1]))
    return std::nullopt;
  std::string number(text.substr(0, comma));
  if (could_be_grouped(number, '.')) std::erase(number, '.');
  number.append(".").append(text.substr(comma + 1));
  return parse_number(number) ? std::optional(number) : std::nullopt;
}

bool could_be_grouped(std::string_view text, char mark) {
  if (text.starts_with('-')) text.remove_prefix(1);
  const std::size_t first = text.find(mark);
  if (first == 0 || first > 3 || text[0] == '0' || (text.size() - first) % 4 != 0) return false;
  for (std::size_t i = 0; i < text.size(); ++i) {
    if (i % 4 == first ? text[i] != mark : !is_digit(text[i])) return false;
  }
  return true;
}

}  // namespace hitcheck
