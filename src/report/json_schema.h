// JSON Schema (draft 7) from the declared keys. Each object is defined twice. Its first form has
// types and ranges alone, and suits a file that is laid over another: any key may be left out or
// be null, and an object may change a list. Its `whole_` form adds what must be there.
#pragma once

#include "core/json.h"
#include "load/keys/key.h"

namespace hitcheck {

/// The whole form applies unless the file has one of `overlay_keys`. With `is_overlay`, it never
/// does.
struct SchemaRequest {
  const ObjectKeys& declared;
  Words overlay_keys;
  bool is_overlay = false;
  std::string_view kind;  ///< The one value of the key `kind`, if there is such a key.
};

Json json_schema(const SchemaRequest& request);

}  // namespace hitcheck
