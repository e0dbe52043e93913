// A property's value as the editor writes it (ExportText), but with numbers in their shortest form.
#pragma once

#include <string>
#include <string_view>

#include "unreal/package/property_value.h"

namespace hitcheck {

/// Empty for a struct, a container, an unset optional and an undecoded value.
std::string scalar_text(const PropertyValue& value);

/// The same for a member; empty if it is absent.
std::string member_text(const StructValue& owner, std::string_view name);

/// A map's key: a scalar's text, or a struct such as `(TagName="A.B")`.
std::string key_text(const PropertyValue& key);

}  // namespace hitcheck
