// Undoes Unreal's delta serialisation: a struct, set or map is stored as its difference from the
// default.
#pragma once

#include "unreal/package/expansion_budget.h"
#include "unreal/package/property_value.h"

namespace hitcheck {

/// Adds what `value` leaves out, at any depth. Throws std::length_error past the budget.
void add_left_out_members(StructValue& value, const StructValue& defaults, ExpansionBudget& budget);

/// Leaves `value` with the members of `defaults`, in their order and under their names, since the
/// editor too drops what a struct no longer has. Throws std::length_error past the budget.
void apply_defaults(StructValue& value, const StructValue& defaults, ExpansionBudget& budget);

}  // namespace hitcheck
