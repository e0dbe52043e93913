#include "report/markup.h"

#include <fmt/core.h>

#include "core/text.h"

namespace hitcheck {

std::string escape_markup(std::string_view text) {
  std::string result;
  for (const char c : printable(text)) {
    const bool special = std::string_view("&<>\"'").find(c) != std::string_view::npos;
    result += special ? fmt::format("&#{};", static_cast<int>(c)) : std::string(1, c);
  }
  return result;
}

std::string escape_uri(std::string_view path) {
  std::string result;
  for (const char c : path) {
    const bool plain =
        is_letter(c) || is_digit(c) || std::string_view("-._~/").find(c) != std::string_view::npos;
    result += plain ? std::string(1, c) : fmt::format("%{:02X}", static_cast<unsigned char>(c));
  }
  return result;
}

}  // namespace hitcheck
