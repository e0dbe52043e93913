#pragma once

#include "lint/sense/sheet.h"

namespace hitcheck::linting {

/// Whether the column's name suggests that it names rows, of its own table or of another.
bool may_name_rows(const SheetColumn& column);

/// The profile's word on a column, if it has one.
const GivenRole* given_role(const Sheet& sheet, const SheetColumn& column, const Profile& profile);

/// Gives the columns their roles, by the profile, or else by their names and values.
void take_roles(Sheet& sheet, const Profile& profile);

/// A finding that rests on the column's role. It is a warning unless the profile gives that.
Finding role_finding(const Rule& rule, const SheetColumn& column, const Field& cell,
                     std::string message, const std::string& hint);

/// Whether the column lists what must come before a row, and not what may follow it.
bool names_prerequisites(const SheetColumn& column);

}  // namespace hitcheck::linting
