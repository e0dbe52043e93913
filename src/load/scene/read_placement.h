#pragma once

#include "load/keys/key.h"
#include "model/placement.h"

namespace hitcheck {

const ObjectKeys& placement_keys();

Placement read_placement(const Setting& owner);

}  // namespace hitcheck
