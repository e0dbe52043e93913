#include "unreal/animation/float_curve.h"

#include "unreal/package/members.h"

namespace hitcheck {
namespace {

void add_curve_key(FloatCurve& curve, const FloatCurve::Key& key, bool has_weight) {
  if (!curve.keys.empty() && key.time < curve.keys.back().time)
    throw BadBytes("the times of a curve's keys do not rise");
  curve.keys.push_back(key);
  curve.weighted = curve.weighted || (has_weight && key.mode == FloatCurve::Mode::cubic);
}

}  // namespace

FloatCurve read_rich_curve(const StructValue& curve, double fallback) {
  FloatCurve result{.fallback = fallback};
  for (const StructValue* key : member_structs(curve, "Keys")) {
    add_curve_key(
        result,
        {member_number(*key, "Time"), member_number(*key, "Value"),
         member_number(*key, "ArriveTangent"), member_number(*key, "LeaveTangent"),
         static_cast<FloatCurve::Mode>(static_cast<int>(member_number(*key, "InterpMode")) & 3)},
        member_number(*key, "TangentWeightMode") != 0);
  }
  return result;
}

FloatCurve read_float_channel(ByteReader reader, double fallback) {
  constexpr int key_size = 28;
  reader.take(6);  // How it goes on past its ends, and the size of a time.
  ByteReader times = reader.part(4 * static_cast<std::int64_t>(reader.count(4)));
  if (reader.int32() != key_size || reader.count(key_size) != times.left() / 4)
    reader.fail("a channel's keys do not match its times");
  FloatCurve curve;
  while (times.left() > 0) {
    FloatCurve::Key key{static_cast<double>(times.int32()), reader.finite<float>(),
                        reader.finite<float>(), reader.finite<float>()};
    const std::string_view rest = reader.take(16);
    key.mode = static_cast<FloatCurve::Mode>(rest[12]);
    add_curve_key(curve, key, rest[8] != 0);
  }
  ByteReader own_default = reader.part(4);
  curve.fallback = reader.int32() != 0 ? own_default.finite<float>() : fallback;
  return curve;
}

}  // namespace hitcheck
