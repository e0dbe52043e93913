#include "model/formula/expression.h"

#include <algorithm>

namespace hitcheck {

bool Expression::has(Op op, std::optional<std::size_t> index) const {
  return std::ranges::any_of(terms, [&](const Term& term) {
    return term.op == op && (!index || term.arguments[0] == *index);
  });
}

bool Formula::has(Op op, std::optional<std::size_t> index) const {
  return std::ranges::any_of(lines,
                             [&](const Line& line) { return line.expression.has(op, index); });
}

}  // namespace hitcheck
