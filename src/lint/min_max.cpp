#include "lint/min_max.h"

#include <fmt/core.h>

#include "core/text.h"
#include "tables/names.h"
#include "tables/scalars.h"

namespace hitcheck::linting {
namespace {

/// By name id: the name that has `max` where this one has `min`, if the table has it.
std::vector<NameId> partners_of(const Table& table) {
  std::vector<NameId> partners;
  for (const std::string& key : table.field_keys()) {
    NameId partner = NameId::unknown;
    for (std::size_t at = key.find("min"); at != std::string::npos && partner == NameId::unknown;
         at = key.find("min", at + 1)) {
      partner = table.name_id(std::string(key).replace(at, 3, "max"));
    }
    partners.push_back(partner);
  }
  return partners;
}

void check_below(Field owner, std::span<const NameId> partners, std::vector<Finding>& findings) {
  for (const Value member : owner.value()) {
    if (member.is_container()) {
      check_below(owner.to(member), partners, findings);
      continue;
    }
    const Value partner =
        owner[partners[static_cast<std::size_t>(owner.table().name_id(member))]].value();
    if (!partner) continue;
    const auto low = as_number(member);
    const auto high = as_number(partner);
    if (!low || !high || *low <= *high) continue;
    findings.push_back(make_finding(
        rules::min_above_max, owner.to(member).place(),
        fmt::format("{} ({}) is above {} ({})", authored_name(member.key()), trim(member.text()),
                    authored_name(partner.key()), trim(partner.text())),
        "Swap the two, or make them equal for a fixed value."));
  }
}

}  // namespace

void check_min_max(const Table& table, std::vector<Finding>& findings) {
  const std::vector<NameId> partners = partners_of(table);
  for (const Row& row : table.rows()) check_below({table, row}, partners, findings);
}

}  // namespace hitcheck::linting
