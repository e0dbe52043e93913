#pragma once

#include <vector>

#include "load/keys/key.h"
#include "model/hit_box.h"
#include "model/trace_method.h"

namespace hitcheck {

/// A type's name, or an object with its `type`.
KeyType<Setting> trace_method_type();

/// Empty for a `blend`, which is not named.
std::string_view name_of(TraceMethod::Type type);

/// Defaults are sized to the hit box.
TraceMethod read_trace_method(const Setting& setting, const HitBox& box);

/// One of each type that can be named, with its defaults.
std::vector<TraceMethod> default_trace_methods(const HitBox& box);

}  // namespace hitcheck
