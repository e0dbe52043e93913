// The records of a text FBX file: `Name: value, value { children }`, with comments from `;`.
#pragma once

#include <memory>

#include "assets/fbx/records.h"
#include "core/source.h"

namespace hitcheck::fbx {

/// Throws InputError.
std::unique_ptr<const RecordFile> read_text_records(SourcePtr source);

}  // namespace hitcheck::fbx
