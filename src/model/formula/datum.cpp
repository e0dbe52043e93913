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

double Datum::at_level(double level) const {
  mark_as_read();
  if (!curve) return number;
  const std::vector<FloatCurve::Key>& keys = curve->keys;
  const auto next = static_cast<std::size_t>(
      std::ranges::upper_bound(keys, level, {}, &FloatCurve::Key::time) - keys.begin());
  if (next > 0) items[next - 1].mark_as_read();
  if (next < keys.size() && (next == 0 || (keys[next - 1].time < level &&
                                           keys[next - 1].mode != FloatCurve::Mode::constant)))
    items[next].mark_as_read();
  return number * curve->at(level);
}

const Datum* Datum::item(std::string_view wanted) const {
  const auto found = std::ranges::lower_bound(items, wanted, sorts_before, &Datum::key);
  return found != items.end() && equal_ignoring_case(found->key, wanted) ? &*found : nullptr;
}

}  // namespace hitcheck
