#include "lint/values/repeated_members.h"

#include <utility>

#include <fmt/core.h>

#include "core/text.h"
#include "core/wording.h"

namespace hitcheck::linting {
namespace {

struct RepeatSearch {
  /// By name id: the last member that had it, and its owner.
  std::vector<std::pair<Value, Value>> last;
  std::vector<Finding>& findings;

  void search(Field owner) {
    const Value object = owner.value();
    for (const Value member : object) {
      if (!object.is_object()) break;
      const auto [earlier, holder] = std::exchange(
          last[static_cast<std::size_t>(owner.table().name_id(member))], {member, object});
      if (holder != object || !equal_ignoring_case(earlier.key(), member.key())) continue;
      findings.push_back(make_finding(
          rules::duplicate_field, owner.to(member).key_place(),
          fmt::format("{} is given twice, so one of its values is lost", quote(member.key())),
          "Keep one of the two."));
    }
    for (const Value member : object) {
      if (member.is_container()) search(owner.to(member));
    }
  }
};

}  // namespace

void check_repeated_members(const Table& table, std::vector<Finding>& findings) {
  RepeatSearch search{decltype(RepeatSearch::last)(table.field_keys().size()), findings};
  for (const Row& row : table.rows()) search.search({table, row});
}

}  // namespace hitcheck::linting
