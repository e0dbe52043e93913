#pragma once
// Which tables one of a team's rules applies to.

#include <string>
#include <vector>

#include "lint/sources/table_set.h"

namespace hitcheck::linting {

/// Warns that a part of the configuration checks nothing.
void warn_of_idle(TableSet& set, const Setting& part, std::string message, std::string hint);

/// Those that a rule checks: of all that it names, the DataTables, and the curves and objects that
/// have its field. Text stands in for an asset that lacks the field. Damaged ones are among them.
std::vector<const LintedTable*> tables_for(const FilePattern& pattern, const FieldPath* field,
                                           TableSet& set);

/// The property of an object's C++ class at which the path starts; null if the headers show none.
const Property* declared_start(const LintedTable& object, const FieldPath& field);

}  // namespace hitcheck::linting
