// The expressions of one object of a profile.
#pragma once

#include "load/formula/parse.h"

namespace hitcheck {

struct RuleExpressions {
  Vocabulary& names;
  Setting object;
  NamePath path;  ///< The keys with which a scenario reaches the object.

  /// For a member of the object, or for an item of it.
  [[nodiscard]] RuleExpressions inner(const Setting& part, const std::string& key) const {
    RuleExpressions result{names, part, path};
    result.path.push_back(key);
    return result;
  }
  [[nodiscard]] RuleExpressions inner(const Setting& member) const {
    return inner(member, member.key());
  }

  /// If the object is itself one.
  [[nodiscard]] Expression expression() const { return read_expression(object, names, path); }

  [[nodiscard]] MaybeExpression find(const KeyInfo& key) const {
    const auto given = key.in(object);
    return given ? std::optional(inner(*given).expression()) : std::nullopt;
  }
};

}  // namespace hitcheck
