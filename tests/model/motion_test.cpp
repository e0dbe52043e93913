#include "model/motion.h"

#include "geometry/trig.h"
#include "support/check.h"

namespace hitcheck::test {

TEST_CASE("A motion runs evenly between its keys, from its start, and rests outside them") {
  Motion motion({{1, {{10, 0, 0}, 0}}, {3, {{30, 8, 0}, 90}}});
  motion.start = {{0, 0, 5}, 10};
  CHECK(motion.at(0).offset == Vec3{10, 0, 5});
  CHECK(motion.at(2).offset == Vec3{20, 4, 5});
  CHECK(motion.at(2).yaw == 55);
  CHECK(motion.at(9).offset == Vec3{30, 8, 5});
  CHECK(motion.duration() == 3);
  motion.repeats = true;
  CHECK(motion.at(8).offset == Vec3{20, 4, 5});
}

TEST_CASE("A motion at a velocity has no end, and runs before time 0 too") {
  const Motion motion = Motion::at_velocity({100, 0, 0});
  CHECK(motion.duration() == 0);
  CHECK_THAT(motion.at(-2).offset.x, near(-200, 1e-6));
  CHECK_THAT(motion.velocity_bound(5).linear, near(100));
}

TEST_CASE("A motion that eases out covers three quarters of its way in half of its time") {
  Motion motion({{}, {2, {{100, 0, 0}}}});
  motion.eases_out = true;
  CHECK(motion.offset_between(0, 1).x == 75);
  CHECK(motion.offset_between(1, 7).x == 25);
}

TEST_CASE("No motion outruns its velocity bound") {
  Random random(3);
  for (int trial = 0; trial < 200; ++trial) {
    std::vector<MotionKey> keys{{}};
    for (int i = 0; i < 4; ++i)
      keys.push_back({keys.back().time + random.uniform(0.1, 1),
                      {random_point(random, 100), random.uniform(-180, 180)}});
    Motion motion(keys);
    motion.repeats = trial % 2 == 0;
    motion.eases_out = trial % 4 < 2;
    const double from = random.uniform(0, 8);
    const VelocityBound bound = motion.velocity_bound(from);
    const double seconds = (std::min(bound.until, from + 1) - from) * random.uniform(0.01, 0.99);
    REQUIRE(seconds > 0);
    const Travel before = motion.at(from);
    const Travel after = motion.at(from + seconds);
    REQUIRE(length(after.offset - before.offset) <= bound.linear * seconds + 1e-9);
    REQUIRE(to_radians(std::abs(after.yaw - before.yaw)) <= bound.angular * seconds + 1e-9);
  }
}

}  // namespace hitcheck::test
