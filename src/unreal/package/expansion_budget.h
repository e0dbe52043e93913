// Bounds what one file may expand to, as a few bytes can refer to a long name or a large default.
#pragma once

#include <cstddef>
#include <string_view>

#include "unreal/package/property_value.h"

namespace hitcheck {

/// In bytes of memory, counted alike on every system. Each call throws std::length_error once the
/// budget is used up.
class ExpansionBudget {
 public:
  explicit ExpansionBudget(std::size_t file_size) : left_(8'000'000 + 100 * file_size) {}

  /// For the value and its name, but not for what it contains.
  void spend(const PropertyValue& value, std::string_view name = {});
  /// For a value that was copied with all that it contains.
  void spend_on_copy(const PropertyValue& value, std::string_view name = {});

 private:
  std::size_t left_;
};

}  // namespace hitcheck
