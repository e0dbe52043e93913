// Gives stored structs, properties and enum entries the names that the engine gives them as it
// loads.
#pragma once

#include "unreal/package/property_value.h"
#include "unreal/project/unreal_project.h"

namespace hitcheck {

/// A name that the headers still have is kept, whatever a redirect says.
void apply_redirects(PropertyValue& value, const UnrealProject& project);

}  // namespace hitcheck
