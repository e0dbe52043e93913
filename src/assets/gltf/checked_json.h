// The JSON of a glTF file, checked before tinygltf sees it. tinygltf gives no place for a syntax
// error, and passes over a value of the wrong type.
#pragma once

#include <memory>
#include <string>

#include "core/document.h"
#include "core/loader.h"

namespace hitcheck::gltf {

inline constexpr const char* export_again = "The file is damaged. Export it again.";

struct CheckedJson {
  std::shared_ptr<const Document> document;
  std::string binary_chunk;  ///< Of a GLB file.
};

/// Throws InputError for a damaged file, and for a required extension that we cannot honour.
CheckedJson read_checked_json(const Loader& loader, const FileRef& file);

/// A value that was checked as an index, size or code. 0 if it is absent.
std::size_t whole_number(Value value);

}  // namespace hitcheck::gltf
