#pragma once

#include "core/json.h"
#include "unreal/package/property_value.h"

namespace hitcheck {

/// Vectors and rotators are lists, and what is undecoded is null. A Blueprint's fields have their
/// authored names.
Json property_json(const PropertyValue& value);
Json property_json(const StructValue& values);

}  // namespace hitcheck
