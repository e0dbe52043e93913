// glTF is Y-up and right-handed. Swapping Y and Z gives engine space; as that is a mirror, it also
// reverses each turn and each triangle.
#pragma once

#include <span>
#include <vector>

#include "assets/gltf/file.h"
#include "geometry/rotation.h"
#include "geometry/transform.h"

namespace hitcheck::gltf {

using Numbers = std::span<const double>;

inline Vec3 engine_vector(Numbers v) {
  return {v[0], v[2], v[1]};
}
inline Quat engine_quat(Numbers q) {
  return {-engine_vector(q), q[3]};
}
/// From 16 numbers, column by column.
inline Transform engine_transform(Numbers m, double unit) {
  return {{engine_vector(m), engine_vector(m.subspan(8)), engine_vector(m.subspan(4))},
          engine_vector(m.subspan(12)) * unit};
}

template <class Convert>
auto elements(Numbers numbers, std::size_t width, Convert convert) {
  std::vector<decltype(convert(numbers))> result;
  result.reserve(numbers.size() / width);
  for (std::size_t i = 0; i < numbers.size(); i += width)
    result.push_back(convert(numbers.subspan(i)));
  return result;
}

inline std::vector<Vec3> engine_points(Numbers numbers, double scale) {
  return elements(numbers, 3, [&](Numbers v) { return engine_vector(v) * scale; });
}

inline Quat unit_quat(const File& file, Quat rotation, const std::string& field) {
  if (length(rotation) < 1e-6) file.fail(field, "a rotation is all zeros");
  return normalized(rotation);
}

}  // namespace hitcheck::gltf
