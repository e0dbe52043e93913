// An asset and the text that it was imported from are one table. The game gets the asset, and the
// MD5 that it recorded tells which of the two has changed since.
#pragma once

#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

/// After every other check of the two. It adds a finding for each difference, and lowers the text's
/// findings that the game never sees. Where the two agree, the asset's findings move to the text,
/// which has lines.
void check_pair(const Loader& loader, LintedTable& asset);

/// The finding for an asset that records a source and has no rows, if it is one.
std::optional<Finding> check_empty_import(const LintedTable& asset);

}  // namespace hitcheck::linting
