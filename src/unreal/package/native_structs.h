// The engine's structs that are stored as plain bytes instead of as tagged properties.
#pragma once

#include <optional>
#include <string_view>
#include <type_traits>

#include "unreal/package/package.h"
#include "unreal/package/property_value.h"

namespace hitcheck {

bool is_native_struct(std::string_view type);

/// `type` is one of those. Throws BadBytes.
PropertyValue read_native_struct(std::string_view type, const Package& package, ByteReader& reader);

template <class Number>
PropertyValue read_number(ByteReader& reader) {
  if constexpr (std::is_floating_point_v<Number> || std::is_same_v<Number, std::uint64_t>) {
    return {reader.read<Number>()};
  } else {
    return {std::int64_t{reader.read<Number>()}};
  }
}

}  // namespace hitcheck
