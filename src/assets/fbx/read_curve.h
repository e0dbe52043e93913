// The keys of a curve. FBX 7 has parallel arrays, and FBX 6 one list of numbers and letters.
#pragma once

#include <memory>

#include "assets/fbx/curve.h"
#include "assets/fbx/records.h"

namespace hitcheck::fbx {

using CurvePtr = std::shared_ptr<const Curve>;

/// `record` is an `AnimationCurve`, or a `Channel` of FBX 6. Null if it has no keys. Throws
/// InputError.
CurvePtr read_curve(const RecordFile& file, const Record& record, double ticks_per_second);

}  // namespace hitcheck::fbx
