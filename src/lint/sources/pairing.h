// Finding the text that each asset was imported from.
#pragma once

#include "lint/sources/linted_table.h"

namespace hitcheck::linting {

/// The file that an asset's record names, whether or not it exists.
std::optional<FileRef> recorded_source(const LintedTable& asset);

/// Whether the text is still as the asset's record has it, but for the line ends that git converts.
bool has_recorded_md5(const Loader& loader, const LintedTable& asset, const LintedTable& text);

/// Sets `source` and `asset`. The source is the file at the recorded path, else one with the
/// recorded MD5, else one with the recorded name or the asset's own. But for the MD5 it needs the
/// asset's columns.
void pair_assets(const Loader& loader, const ProjectTables& tables);

}  // namespace hitcheck::linting
