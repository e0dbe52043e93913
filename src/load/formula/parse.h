// Reads expressions by recursive descent. A packaged library would take its powers from the
// system's maths, whose bits vary, and gives neither text operands nor a place for a later fault.
#pragma once

#include "load/formula/names.h"
#include "load/keys/key.h"
#include "model/formula/expression.h"

namespace hitcheck {

/// A number, or an expression as text.
KeyType<Setting> expression_type();
/// A list of lines, or one text with a line break or a semicolon between them.
KeyType<Setting> formula_type();

/// Whether a column that an expression reads is looked for before any fight, or when it is read.
enum class Checked : bool { when_read, at_once };

// These add the names that they meet to `names`, and throw InputError.

/// It may read any formula's lines. A plain number becomes a constant, which a scenario sets with
/// the keys of `path`.
Expression read_expression(const Setting& setting, Vocabulary& names, const NamePath& path);
/// Its last line must have the name `result`.
Formula read_formula(const Setting& setting, Vocabulary& names, Checked checked,
                     std::string_view result = "damage");

}  // namespace hitcheck
