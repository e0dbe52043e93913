#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace hitcheck {

/// Nothing unless `packed` is a zlib stream of exactly `size` bytes.
std::optional<std::string> inflate_zlib(std::string_view packed, std::size_t size);

}  // namespace hitcheck
