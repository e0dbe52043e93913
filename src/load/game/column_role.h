// What a column of any table is for, as far as lint's checks of sense need to know.
#pragma once

#include <array>

#include "core/named.h"

namespace hitcheck {

enum class ColumnRole { none, id, next, cost, cooldown };

inline constexpr auto column_role_names =
    std::to_array<Named<ColumnRole>>({{"none", ColumnRole::none},
                                      {"id", ColumnRole::id},
                                      {"next", ColumnRole::next},
                                      {"cost", ColumnRole::cost},
                                      {"cooldown", ColumnRole::cooldown}});

inline std::string_view name_of(ColumnRole role) {
  return column_role_names[static_cast<std::size_t>(role)].name;
}

}  // namespace hitcheck
