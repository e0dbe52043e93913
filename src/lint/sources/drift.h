// An asset and the text that it was imported from are one table, and should say the same.
#pragma once

#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// The file that an asset's recorded import source names, whether or not it exists.
std::optional<FileRef> recorded_source(const LintedTable& asset);

/// The text whose path best fits the recorded source, and whose columns are the asset's. An asset
/// that records none may pair with text of its own name and columns. Null if there is none.
LintedTable* source_text_of(const LintedTable& asset, std::span<LintedTable> tables);

/// Adds a finding for each difference, and says whether there was one.
bool check_drift(LintedTable& asset, LintedTable& text);

}  // namespace hitcheck::linting
