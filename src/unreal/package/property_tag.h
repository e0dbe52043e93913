// FPropertyTag, which stands before each stored property: its name, its type and its size.
#pragma once

#include <optional>

#include "unreal/package/package.h"

namespace hitcheck {

/// Such as `MapProperty(NameProperty, StructProperty(Vector))`. Old tags give only a part of it.
struct PropertyType {
  std::string name;
  std::vector<PropertyType> parameters;

  /// One with no name if there is none.
  [[nodiscard]] const PropertyType& parameter(std::size_t index) const;
  [[nodiscard]] bool mentions(std::string_view type) const;
};

struct PropertyTag {
  std::string name;
  PropertyType type;
  std::int32_t size = 0;
  std::int32_t array_index = 0;  ///< In a fixed array.
  bool flag = false;             ///< A bool's value.
};

/// Nothing at the `None` that ends a list of properties.
std::optional<PropertyTag> read_property_tag(const Package& package, ByteReader& reader);

/// The overrides that may follow a tag, and precede an object's properties.
void skip_tag_extensions(ByteReader& reader);

}  // namespace hitcheck
