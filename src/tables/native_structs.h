// The engine's structs that are stored as plain bytes instead of as tagged properties.
#pragma once

#include "tables/decoded.h"
#include "unreal/package/package.h"

namespace hitcheck {

/// Nothing, and no byte is read, for any other struct.
std::optional<Decoded> read_native_struct(std::string_view type, const Package& package,
                                          ByteReader& reader);

template <class Number>
Decoded read_number(ByteReader& reader);

}  // namespace hitcheck
