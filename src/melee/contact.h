// The truth: when a volume that moves continuously first touches a target.
#pragma once

#include <optional>

#include "melee/probe.h"

namespace hitcheck::melee {

/// Centimetres. A nearer pass counts as a contact, which bounds the work that a graze can cost.
inline constexpr double contact_tolerance = 5e-4;

/// The first time within `window` at which the volume enters the target by `depth`.
std::optional<double> first_contact(const Probe& probe, const Swing& swing, Interval window,
                                    double depth = 0);

}  // namespace hitcheck::melee
