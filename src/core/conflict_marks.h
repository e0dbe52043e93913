// The marks that git and Perforce leave in a file that they could not merge.
#pragma once

#include "core/source.h"

namespace hitcheck {

/// Throws InputError at the first mark, if the text has an opening and a closing one.
void refuse_conflict_marks(const Source& source);

}  // namespace hitcheck
