#pragma once

#include <algorithm>
#include <cstddef>
#include <vector>

namespace hitcheck {

/// Appends `value` unless the list has it already, and returns its index. The search is linear.
template <class Value>
std::size_t add_unique(std::vector<Value>& list, const Value& value) {
  const auto index = static_cast<std::size_t>(std::ranges::find(list, value) - list.begin());
  if (index == list.size()) list.push_back(value);
  return index;
}

}  // namespace hitcheck
