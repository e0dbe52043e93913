// The truth: what an observer really sees in the plane of its eye.
#pragma once

#include "physics/world.h"
#include "sight/observer.h"
#include "sight/star_region.h"

namespace hitcheck::sight {

/// The body that the eye is on or inside, if any.
std::optional<std::size_t> blinding_body(const World& world, const Observer& observer);

/// About the eye, which must be in the open. Cracks narrower than 0.01 cm count as closed.
StarRegion visible_region(const World& world, const Observer& observer);

}  // namespace hitcheck::sight
