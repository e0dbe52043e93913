#include "tables/imported_number.h"

#include <charconv>
#include <cmath>

#include "core/numbers.h"
#include "core/text.h"

namespace hitcheck {
namespace {

bool is_hex(std::string_view text) {
  return text.size() > 2 && text[0] == '0' && to_lower(text[1]) == 'x';
}

std::size_t scanned_length(std::string_view text, bool is_integer) {
  const auto run_of = [&](std::string_view characters, std::size_t from) {
    return std::min(text.find_first_not_of(characters, from), text.size());
  };
  if (is_integer)
    return is_hex(text) ? run_of("0123456789abcdefABCDEF", 2)
                        : run_of("0123456789", run_of("+-", 0));
  const std::size_t end = run_of("+-.0123456789", 0);
  return end + (end < text.size() && to_lower(text[end]) == 'f' ? 1 : 0);
}

}  // namespace

bool is_scanned(const Table& table, Value value) {
  if (table.is_imported() || value.kind() != ValueKind::string) return false;
  return table.format() == TableFormat::csv || !table.is_json_string(value);
}

std::optional<std::int64_t> scanned_integer(std::string_view text) {
  text = text.substr(0, scanned_length(text, true));
  return is_hex(text) ? parse_integer(text.substr(2), 16) : parse_integer(text);
}

double scanned_float(std::string_view text) {
  text = trim(text);
  if (text.starts_with('+')) text.remove_prefix(1);
  double number = 0;
  std::from_chars(text.data(), text.data() + text.size(), number);
  return std::isfinite(number) ? number : 0;
}

bool scans_whole(std::string_view text, bool is_integer) {
  return scanned_length(text, is_integer) == text.size();
}

}  // namespace hitcheck
