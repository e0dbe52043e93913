#include "model/formula/expression.h"

#include <algorithm>

#include "core/text.h"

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

Vocabulary Vocabulary::fresh() {
  Vocabulary names;
  for (const char* name :
       {"attack", "defence", "speed", "attack", "defence", "speed", "ability_level"})
    names.attributes.emplace_back().path.emplace_back(name);
  return names;
}

std::vector<Finding> Vocabulary::raised_doubts() const {
  std::vector<Finding> findings;
  for (const Doubt& doubt : doubts) {
    if (*doubt.is_raised) findings.push_back(doubt.finding);
  }
  return findings;
}

std::optional<std::size_t> Vocabulary::line(std::string_view name) const {
  const auto found = std::ranges::find_if(
      lines, [&](const std::string& line) { return equal_ignoring_case(line, name); });
  return found == lines.end() ? std::nullopt : std::optional<std::size_t>(found - lines.begin());
}

}  // namespace hitcheck
