// JSON spells some values in more than one way. This brings them all to that of Unreal's export.
#pragma once

#include <memory>

#include "core/document.h"

namespace hitcheck {

enum class JsonDialect {
  unreal,  ///< A struct may be a string in cell syntax, and a field may have a Blueprint suffix.
  fmodel,  ///< References, texts and maps are objects, and enum entries are qualified.
};

/// The same document, or a copy whose values keep their places.
std::shared_ptr<const Document> in_export_form(std::shared_ptr<const Document> document,
                                               JsonDialect dialect);

/// The content of the JSON string that starts at `offset`, as written.
std::string json_string_at(std::string_view text, std::size_t offset);

}  // namespace hitcheck
