#include "lint/value_key.h"

#include <string>
#include <string_view>

#include "core/numbers.h"
#include "core/text.h"
#include "unreal/names.h"

namespace hitcheck::linting {

std::string value_key(std::string_view text) {
  text = trim(text);
  if (const auto whole = parse_integer(text)) return std::to_string(*whole);
  if (const auto number =
          parse_number(text.ends_with('f') && text.find('.') != std::string_view::npos
                           ? text.substr(0, text.size() - 1)
                           : text)) {
    return shortest(*number);
  }
  return lower(entry_name(text));
}

}  // namespace hitcheck::linting
