#include "model/rules.h"

#include "core/text.h"

namespace hitcheck {

double DamageRules::element_factor(std::string_view attack, std::string_view defender) const {
  const auto factors = elements.find(lower(defender));
  if (factors == elements.end()) return 1;
  const auto factor = factors->second.find(lower(attack));
  return factor == factors->second.end() ? 1 : factor->second;
}

bool DamageRules::knows_element(std::string_view element) const {
  return element.empty() || equal_ignoring_case(element, "None") ||
         elements.contains(lower(element));
}

}  // namespace hitcheck
