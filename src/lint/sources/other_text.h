// Nearly any CSV parses as a table, and so does much JSON. This tells a project's tables from its
// other text: localisation sheets, private formats, and the files of other tools.
#pragma once

#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

/// For text that no asset records and no configuration names: why it is no table, or empty if it
/// may be one.
std::string why_no_table(const Loader& loader, const LintedTable& text);

}  // namespace hitcheck::linting
