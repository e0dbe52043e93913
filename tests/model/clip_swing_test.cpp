#include "model/clip_swing.h"

#include "support/check.h"

namespace hitcheck::test {

TEST_CASE("A bone's scale moves its children but not a socket's offset") {
  Skeleton skeleton{{.name = "root"}, {.name = "hand", .parent = 0}};
  skeleton[0].rest.scale = Track<Vec3>::constant({100, 100, 100});
  skeleton[1].rest.translation = Track<Vec3>::constant({0.5, 0, 0});
  const Pose pose = clip_swing(skeleton, {}, {1}, {1, {0, 0, 20}},
                               {.location = {0, 0, -96}, .rotation = {0, -90, 0}})
                        ->at(0);
  CHECK(length(pose.start - Vec3{0, -50, -96}) < 1e-9);
  CHECK(length(pose.end - Vec3{0, -50, -76}) < 1e-9);
  CHECK_THAT(pose.rotation.yaw, near(-90));
}

TEST_CASE("In Unreal a parent's scale applies along its grandchild's own axes") {
  Skeleton skeleton{{}, {.parent = 0}, {.parent = 1}};
  skeleton[0].rest.scale = Track<Vec3>::constant({2, 1, 1});
  skeleton[1].rest.rotation = Track<Quat>::constant(quat_of(Rotator{0, 90, 0}));
  skeleton[2].rest.translation = Track<Vec3>::constant({10, 0, 0});
  CHECK(length(clip_swing(skeleton, {}, {2}, {2})->at(0).end - Vec3{0, 10, 0}) < 1e-9);
  CHECK(length(clip_swing(skeleton, {.scales_by_axis = true}, {2}, {2})->at(0).end -
               Vec3{0, 20, 0}) < 1e-9);
}

TEST_CASE("A clip never moves faster than its velocity bound") {
  Random random(8);
  for (int trial = 0; trial < 40; ++trial) {
    const auto interpolation = trial % 2 == 0 ? Interpolation::linear : Interpolation::cubic;
    const Skeleton skeleton{{}, {.parent = 0}, {.parent = 1}};
    Clip clip{.duration = 1};
    for (std::size_t node = 0; node < 3; ++node) {
      const std::vector<double> times{0, random.uniform(0.2, 0.8), 1};
      NodeMotion motion{{interpolation, times}, {interpolation, times}, {interpolation, times}};
      for (int key = 0; key < (trial % 2 == 0 ? 3 : 9); ++key) {
        motion.translation.values.push_back(random_point(random, 40));
        motion.rotation.values.push_back(quat_of(axes_of(random_rotator(random))));
        motion.scale.values.push_back(Vec3{1, 1, 1} + random_point(random, 0.3));
      }
      if (trial % 4 == 0) motion.rotation.interpolation = Interpolation::nlerp;
      clip.motions[node] = motion;
    }
    const SwingPtr swing = clip_swing(skeleton, clip, {2, {0, 0, 90}}, {1, {30, 0, 0}});
    for (int i = 0; i < 200; ++i) {
      const double time = random.uniform(-0.1, 1.1);
      const VelocityBound bound = swing->velocity_bound(time);
      const double step = std::min(1e-4, bound.until - time);
      const Pose from = swing->at(time);
      const Pose to = swing->at(time + step);
      REQUIRE(std::max(length(to.start - from.start), length(to.end - from.end)) <=
              bound.linear * step + 1e-9);
      REQUIRE(length(axes_of(to.rotation).z - axes_of(from.rotation).z) <=
              bound.angular * step + 1e-9);
    }
  }
}

}  // namespace hitcheck::test
