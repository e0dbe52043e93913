// Reads an FRichCurve or an FMovieSceneFloatChannel.
#pragma once

#include "model/float_curve.h"
#include "unreal/package/byte_reader.h"
#include "unreal/package/property_value.h"

namespace hitcheck {

// These throw BadBytes.

/// Its times are seconds.
FloatCurve read_rich_curve(const StructValue& curve, double fallback);
/// Its times are frame numbers.
FloatCurve read_float_channel(ByteReader reader, double fallback);

}  // namespace hitcheck
