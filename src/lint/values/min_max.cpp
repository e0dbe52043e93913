#include "lint/values/min_max.h"

#include <map>

#include <fmt/core.h>

#include "core/text.h"
#include "tables/scalars.h"

namespace hitcheck::linting {
namespace {

/// By name id: the name that has `max` where this one has `min`, if the table has it. A value *at*
/// the least of something, such as DamageAtMinRange, is no lower bound.
std::vector<NameId> partners_of(const Table& table) {
  std::vector<NameId> partners(table.field_keys().size(), NameId::unknown);
  for (std::size_t id = 0; id < partners.size(); ++id) {
    const std::string& key = table.field_keys()[id];
    for (std::size_t at = key.find("min");
         at != std::string::npos && partners[id] == NameId::unknown; at = key.find("min", at + 1)) {
      partners[id] = table.name_id(std::string(key).replace(at, 3, "max"));
    }
  }
  return partners;
}

struct Reversal {
  Field low;
  Field high;
};

struct PairCounts {
  std::size_t in_order = 0;
  std::size_t unlimited = 0;  // Reversals in which the upper value is 0.
  std::vector<Reversal> reversals;

  /// The names may mean something else, unless the other rows bear them out.
  [[nodiscard]] Severity severity_in(const Table& table, const std::string& path) const {
    // DamageAtMinRange and MinRangeDamage may well be the greater.
    const std::size_t range = path.find("MinRange");
    const bool is_falloff = path.find("AtMin") != std::string::npos ||
                            (range != std::string::npos && is_letter(path[range + 8]));
    const bool is_doubtful =
        is_falloff || table.is_object() || (reversals.size() > 2 && reversals.size() > in_order);
    return is_doubtful ? Severity::warning : rules::min_above_max.severity;
  }

  /// Two vectors pair up by their components.
  void add(Field low, Field high) {
    if (low.value().is_object()) {
      for (const Value member : low.value()) add(low.to(member), high[low.table().name_id(member)]);
    }
    const auto least = as_number(low.value());
    const auto most = as_number(high.value());
    if (!least || !most || *least == *most) return;
    if (*least < *most) {
      ++in_order;
      return;
    }
    if (*most == 0) ++unlimited;
    reversals.push_back({low, high});
  }
};

/// `owner` is a container in `row`.
void collect_pairs(const Field& row, Value owner, std::span<const NameId> partners,
                   std::map<NameId, PairCounts>& pairs) {
  for (const Value member : owner) {
    const NameId name = row.table().name_id(member);
    const NameId partner = partners[static_cast<std::size_t>(name)];
    if (partner != NameId::unknown) {
      if (const Field other = row.to(owner)[partner]) pairs[name].add(row.to(member), other);
    }
    if (member.is_container()) collect_pairs(row, member, partners, pairs);
  }
}

}  // namespace

void check_min_max(const Table& table, std::vector<Finding>& findings) {
  const std::vector<NameId> partners = partners_of(table);
  std::map<NameId, PairCounts> pairs;
  for (const Row& row : table.rows()) collect_pairs({table, row}, row.fields, partners, pairs);
  for (const auto& [name, counts] : pairs) {
    for (const auto& [low, high] : counts.reversals) {
      const std::string path = low.path();
      if (path.find("AtMin") != std::string::npos && counts.in_order == 0) continue;
      // Many games write -1, or 0 in several rows, for "no upper limit".
      const auto most = as_number(high.value());
      const bool unlimited =
          (most == -1 && as_number(low.value()) >= 0) || (most == 0 && counts.unlimited > 2);
      const bool nested = table.name_id(low.value()) != name;
      findings.push_back(make_finding(
          {rules::min_above_max.id, unlimited ? Severity::note : counts.severity_in(table, path)},
          low.place(),
          fmt::format("{} ({}) is above {} ({})", nested ? path : low.value().key(),
                      trim(low.value().text()), nested ? high.path() : high.value().key(),
                      trim(high.value().text())),
          unlimited ? "That is fine if it stands for no limit. Otherwise raise it."
                    : "Swap the two, or make them equal for a fixed value."));
    }
  }
}

}  // namespace hitcheck::linting
