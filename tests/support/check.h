// Catch2, version 2 or 3, and the matchers that the tests share.
#pragma once

#if __has_include(<catch2/catch_all.hpp>)
#include <catch2/catch_all.hpp>
#else
#include <catch2/catch.hpp>
#endif

#include "core/random.h"
#include "geometry/rotation.h"

namespace hitcheck::test {

inline auto near(double expected, double within = 1e-9) {
  return Catch::Matchers::WithinAbs(expected, within);
}

inline auto has(const std::string& part) {
#if CATCH_VERSION_MAJOR >= 3
  return Catch::Matchers::ContainsSubstring(part);
#else
  return Catch::Matchers::Contains(part);
#endif
}

inline Vec3 random_point(Random& random, double reach) {
  return {random.uniform(-reach, reach), random.uniform(-reach, reach),
          random.uniform(-reach, reach)};
}

inline Rotator random_rotator(Random& random) {
  return {random.uniform(-90, 90), random.uniform(-180, 180), random.uniform(-180, 180)};
}

}  // namespace hitcheck::test
