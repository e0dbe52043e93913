#include "model/formula/datum.h"

#include "core/text.h"

namespace hitcheck {
namespace {

bool sorts_before(std::string_view a, std::string_view b) {
  return std::ranges::lexicographical_compare(a, b, {}, to_lower, to_lower);
}

}  // namespace

Datum Datum::collection(std::vector<Datum> items) {
  std::ranges::stable_sort(items, sorts_before, &Datum::key);
  return {.kind = Kind::collection, .items = std::move(items)};
}

const Datum* Datum::item(std::string_view wanted) const {
  const auto found = std::ranges::lower_bound(items, wanted, sorts_before, &Datum::key);
  return found != items.end() && equal_ignoring_case(found->key, wanted) ? &*found : nullptr;
}

}  // namespace hitcheck
