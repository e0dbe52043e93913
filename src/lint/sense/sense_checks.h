#pragma once
// Skill sense for any layout: values that load without a fault, and can hardly be meant.

#include <span>
#include <vector>

#include "lint/sense/sheet.h"
#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// Fills in the sheet's columns and their roles. Any thread may do so for a sheet of its own.
void read_sheet(Sheet& sheet, const Profile& profile);

/// For the sheets of one project, once they are read.
void check_sense(std::span<const Sheet> sheets, TableSet& set);

/// Warns of each of the profile's roles that names no column.
void check_given_roles(std::span<const std::vector<Sheet>> projects, const Profile& profile,
                       TableSet& set);

}  // namespace hitcheck::linting
