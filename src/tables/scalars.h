// A table's values as numbers and flags, in every spelling that Unreal imports whole. Text of
// which the engine would read only the start, such as `10%`, gives nothing.
#pragma once

#include <cstdint>
#include <optional>

#include "core/document.h"
#include "core/text.h"

namespace hitcheck {

/// Also `1.5f` and `0x10`.
std::optional<double> as_number(Value value);

/// Also `3.0`, since no digit is lost.
std::optional<std::int64_t> as_integer(Value value);

/// True, False, Yes, No, 1 and 0, in any case.
std::optional<bool> as_flag(Value value);

/// An empty cell or a null, which leaves a field at its default.
inline bool is_blank(Value value) {
  return value.kind() == ValueKind::null ||
         (value.kind() == ValueKind::string && trim(value.text()).empty());
}

}  // namespace hitcheck
