// Changes a JSON file's text and keeps all else as its author wrote it: comments, order, spacing
// and line ends.
#pragma once

#include "core/json.h"
#include "core/source.h"

namespace hitcheck {

/// The text of an object, with these members. One that it has, which must be a number or null, gets
/// the new value. Others go at the end, so that no line of the file moves. Throws InputError.
std::string with_members(const SourcePtr& source, const JsonMembers& members);

}  // namespace hitcheck
