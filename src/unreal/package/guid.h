// Unreal's FGuid.
#pragma once

#include <array>
#include <compare>
#include <cstdint>

namespace hitcheck {

struct Guid {
  std::array<std::uint32_t, 4> words{};  ///< A, B, C and D, as the engine's source spells a GUID.

  auto operator<=>(const Guid&) const = default;
};

}  // namespace hitcheck
