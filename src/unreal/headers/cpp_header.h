// The USTRUCT, UCLASS and UENUM declarations of a header. Nothing in it is ever an error: what is
// not understood is left out, or marks its struct as incomplete.
#pragma once

#include "unreal/headers/schema.h"

namespace hitcheck {

void read_header(std::string_view text, Declarations& declared);

}  // namespace hitcheck
