// FSimpleCurve and FRichCurve, as the rows of a CurveTable store them.
#pragma once

#include "unreal/package/package.h"
#include "unreal/package/property_value.h"

namespace hitcheck {

/// Whether a CurveTable says, in a byte after its count of rows, which of the two it holds.
bool stores_curve_mode(const Package& package);

/// The curve as its table's text has it: each key's value, under its time. What text cannot say
/// follows: `Interpolation`, any `Tangents` that were set by hand, and the curve's other settings.
StructValue curve_by_time(const StructValue& curve);

}  // namespace hitcheck
