// The records of a binary FBX file. Each gives the offset of its own end, and an array may be a
// zlib stream. Every offset and size is checked against the record that holds it.
#pragma once

#include <memory>

#include "assets/fbx/records.h"

namespace hitcheck::fbx {

bool is_binary_fbx(std::string_view bytes);

/// Throws InputError.
std::unique_ptr<const RecordFile> read_binary_records(std::string bytes, Place file);

}  // namespace hitcheck::fbx
