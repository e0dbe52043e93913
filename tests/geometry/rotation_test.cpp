#include "geometry/trig.h"
#include "support/check.h"

namespace hitcheck::test {

static double axes_error(const Axes& a, const Axes& b) {
  return length(a.x - b.x) + length(a.y - b.y) + length(a.z - b.z);
}

TEST_CASE("Our trigonometry agrees with the C library, and is exact at right angles") {
  Random random(1);
  for (int i = 0; i < 2000; ++i) {
    const double degrees = random.uniform(-720, 720);
    const Vec2 expected{std::cos(to_radians(degrees)), std::sin(to_radians(degrees))};
    REQUIRE(length(sincos_degrees(degrees) - expected) < 3e-15);
    REQUIRE_THAT(to_radians(atan2_degrees(expected)),
                 near(std::atan2(expected.y, expected.x), 2e-15));
  }
  CHECK(sincos_degrees(90) == Vec2{0, 1});
  CHECK(sincos_degrees(-540) == Vec2{-1, 0});
}

TEST_CASE("Rotators turn as Unreal's do") {
  CHECK(axes_of(Rotator{0, 90, 0}).x == Vec3{0, 1, 0});
  CHECK(axes_of(Rotator{90, 0, 0}).x == Vec3{0, 0, 1});
  CHECK(axes_of(Rotator{0, 0, 90}).y == Vec3{0, 0, -1});
  CHECK(axes_of(Rotator{-90, 90, 0}).z == Vec3{0, 1, 0});
}

TEST_CASE(
    "A rotation survives conversion to a rotator and to a quaternion, also looking straight up") {
  Random random(2);
  for (int i = 0; i < 500; ++i) {
    Rotator rotator = random_rotator(random);
    if (i % 5 == 0) rotator.pitch = i % 2 == 0 ? 90 : -90;
    const Axes axes = axes_of(rotator);
    const Axes through_quat = axes_of(quat_of(axes));
    REQUIRE(axes_error(through_quat, axes) < 1e-12);
    REQUIRE(axes_error(axes_of(rotator_of(through_quat)), axes) < 1e-12);
  }
}

TEST_CASE("Slerp turns evenly and the short way") {
  const auto yawed = [](double yaw) { return quat_of(axes_of(Rotator{0, yaw, 0})); };
  CHECK_THAT(rotator_of(axes_of(slerp(yawed(0), yawed(120), 0.25))).yaw, near(30));
  CHECK_THAT(rotator_of(axes_of(slerp(yawed(150), yawed(-130) * -1, 0.25))).yaw, near(170));
  CHECK_THAT(rotator_of(axes_of(slerp(yawed(40), yawed(40), 0.5))).yaw, near(40));
}

}  // namespace hitcheck::test
