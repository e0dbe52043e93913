#pragma once

#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// The text of a first hitcheck.json for these tables, which lie below `folder`: their structs,
/// and a rule for each column that turns out to name the rows of another table. It keeps the
/// headers and the encoding of `config`.
/// `given` are more members, as lines of the file.
std::string starter_config(const TableSet& set, const fs::path& folder, const Config& config,
                           std::string given);

}  // namespace hitcheck::linting
