#include "tables/scalars.h"

#include <cmath>

#include "core/numbers.h"
#include "core/text.h"

namespace hitcheck {

std::optional<double> as_number(Value value) {
  if (value.kind() == ValueKind::number) return parse_number(value.text());
  if (value.kind() != ValueKind::string) return std::nullopt;
  std::string_view text = trim(value.text());
  if (text.size() > 2 && text[0] == '0' && to_lower(text[1]) == 'x') {
    const auto whole = parse_integer(text.substr(2), 16);
    return whole ? std::optional(static_cast<double>(*whole)) : std::nullopt;
  }
  if (text.ends_with('f') || text.ends_with('F')) text.remove_suffix(1);
  return parse_number(text);
}

std::optional<std::int64_t> as_integer(Value value) {
  if (const auto whole = parse_integer(trim(value.text()))) return whole;
  const auto number = as_number(value);
  if (!number || *number != std::floor(*number) || std::abs(*number) > 0x1p53) return std::nullopt;
  return static_cast<std::int64_t>(*number);
}

std::optional<bool> as_flag(Value value) {
  const std::string_view text = trim(value.text());
  if (equal_ignoring_case(text, "true") || equal_ignoring_case(text, "yes") || text == "1")
    return true;
  if (equal_ignoring_case(text, "false") || equal_ignoring_case(text, "no") || text == "0")
    return false;
  return std::nullopt;
}

}  // namespace hitcheck
