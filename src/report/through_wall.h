// The finding that `melee` and `combat` share.
#pragma once

#include <fmt/core.h>

#include "core/findings.h"
#include "core/wording.h"

namespace hitcheck {

inline Finding through_wall_finding(const Place& place, std::string_view swing,
                                    std::string_view reached, std::string_view wall) {
  constexpr Rule through_wall{"melee-through-wall", Severity::warning};
  return make_finding(
      through_wall, place, fmt::format("{} reaches {} through {}", swing, reached, quote(wall)),
      "Scenery does not block a melee trace. Before dealing damage, trace a line of sight from "
      "the attacker to the target.");
}

}  // namespace hitcheck
