// JSON text into a Document. Comments and trailing commas are allowed, and repeated keys are kept,
// for the caller to judge.
#pragma once

#include <memory>
#include <optional>

#include "core/document.h"

namespace hitcheck {

inline constexpr int max_nesting = 200;

/// Offsets at the end of the outermost object or array, for adding to it.
struct RootEnd {
  std::size_t after_content = 0;  ///< Just past its last value or comma, or its opening bracket.
  std::size_t closer = 0;
};

struct ParsedJson {
  std::shared_ptr<const Document> document;
  /// The offset of the first comment or trailing comma, which strict readers refuse.
  std::optional<std::size_t> first_non_standard_token;
  RootEnd root_end;
};

/// Throws InputError at the first fault of encoding or syntax.
ParsedJson parse_json(const SourcePtr& source);

}  // namespace hitcheck
