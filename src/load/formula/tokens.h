// The words of an expression.
#pragma once

#include <vector>

#include "core/setting.h"

namespace hitcheck {

struct FormulaToken {
  /// A line break or a semicolon is a `separator`, unless the expression plainly goes on.
  enum class Kind { number, name, text, symbol, separator, end };
  Kind kind = Kind::end;
  std::string_view text;  ///< As it is written, within the whole.
};

/// `text` is that of `setting`. The last token is an `end`. Throws InputError.
std::vector<FormulaToken> formula_tokens(std::string_view text, const Setting& setting);

}  // namespace hitcheck
