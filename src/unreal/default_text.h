// The default of a Blueprint struct's field, from the text in which the editor keeps it.
#pragma once

#include <string>
#include <string_view>

#include "unreal/package/property_value.h"

namespace hitcheck {

/// A field's type, as the editor's pins name it.
struct PinType {
  std::string category;   ///< Such as `bool`, `real` or `struct`.
  std::string object;     ///< The struct or enum.
  std::string container;  ///< `Array`, `Set`, `Map`, or `None`.
};

/// Empty text gives the type's zero, where that is known.
PropertyValue read_default(std::string_view text, const PinType& type, bool is_blueprint);

}  // namespace hitcheck
