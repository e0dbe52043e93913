#pragma once

#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// After every check: it compares each asset with its text, and lowers the findings that the game
/// never sees.
void weigh_findings(TableSet& set);

}  // namespace hitcheck::linting
