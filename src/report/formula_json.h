// The value of a formula's line, as reports give it.
#pragma once

#include "core/json.h"
#include "model/formula/evaluate.h"

namespace hitcheck {

/// Null for a list or a struct.
inline Json to_json(Operand value) {
  if (value.datum == nullptr || value.datum->kind == Datum::Kind::blank) return value.number;
  return text_or_null(value.datum->text);
}

}  // namespace hitcheck
