#include "hit/time_of_impact.h"

#include "hit/step_tracer.h"
#include "physics/convex_distance.h"
#include "support/check.h"

namespace hitcheck::test {
namespace {

/// A random hit box of each type in turn, on a wild swing past a random target.
struct Bout {
  Bout(Random& random, std::size_t trial)
      : hit_box{.detection = detection_names[trial % 4].value,
                .radius = 6,
                .half_height = 50,
                .extent = {4, 8, 45}},
        swing(keys(random)) {
    const std::array<Shape, 3> shapes{Capsule{12, 60}, Box{{10, 15, 40}}, Cylinder{14, 30}};
    // Every other bout has a crowd of upright capsules, which is measured in closed form.
    for (int i = 0; i < 6; ++i) {
      const Body turned{shapes[trial % 3],
                        {axes_of(random_rotator(random)), random_point(random, 60)}};
      const Body upright{shapes[0], {{}, at_height(random_point(random, 60).xy(), 5)}};
      targets.push_back({.body = trial % 8 < 4 ? turned : upright});
    }
  }

  static std::vector<SwingKey> keys(Random& random) {
    std::vector<SwingKey> result;
    for (const double time : {0.0, 0.1, 0.2}) {
      const Vec3 start = random_point(random, 110);
      result.push_back({time, {start, start + random_point(random, 70), random_rotator(random)}});
    }
    return result;
  }

  [[nodiscard]] double gap(const Pose& pose, std::size_t target) const {
    return bullet_distance(volume_at(hit_box, pose).solid,
                           convex_pieces(targets[target].body).front());
  }

  HitBox hit_box;
  KeyedSwing swing;
  std::vector<Actor> targets;
};

bool any_pose_hits(const Bout& bout, const Ticks& ticks, int steps, std::size_t target) {
  bool hit = bout.gap(ticks.front().pose, target) <= 0;
  const int poses = steps == 0 ? 1 : std::max(2, steps);
  for (std::size_t tick = 1; tick < ticks.size(); ++tick) {
    const Pose& from = ticks[tick - 1].pose;
    const Pose& to = ticks[tick].pose;
    for (int step = 1; step <= poses; ++step)
      hit = hit || bout.gap(blend(from, to, normalize_axis(to.rotation - from.rotation),
                                  1.0 * step / poses),
                            target) <= 0;
  }
  return hit;
}

}  // namespace

TEST_CASE("No densely sampled pose touches the target before the first contact") {
  Random random(10);
  int touched = 0;
  for (std::size_t trial = 0; trial < 120; ++trial) {
    const Bout bout(random, trial);
    const TargetBatch batch(bout.targets);
    const ImpactResult impact = time_of_impact(batch, 0, bout.hit_box, bout.swing, {0, 0.2});
    for (int i = 0; i < 1000 && i * 0.0002 < impact.time - 1e-9; ++i)
      REQUIRE(bout.gap(bout.swing.at(i * 0.0002), 0) > 0);
    Sweeper sweeper(batch, bout.hit_box);
    REQUIRE(std::ranges::count(sweeper.sweep({bout.swing, {0, 0.2}}), 0U, &Contact::member) ==
            (impact.touches() ? 1 : 0));
    if (!impact.touches()) continue;
    REQUIRE((impact.state == ImpactResult::State::overlapped) ==
            (bout.gap(bout.swing.at(0), 0) <= 0));
    ++touched;
    REQUIRE(bout.gap(bout.swing.at(impact.time), 0) <= 0.001);
  }
  CHECK(touched > 30);
  CHECK(touched < 110);
}

TEST_CASE("Culling and skipping give the verdicts of testing every pose against every target") {
  Random random(11);
  const std::vector<int> counts{0, 1, 2, 3, 5, 16};
  int mended = 0;
  for (std::size_t trial = 0; trial < 300; ++trial) {
    const Bout bout(random, trial);
    Ticks ticks;
    for (const double time :
         {random.uniform(0, 0.06), random.uniform(0.07, 0.13), random.uniform(0.14, 0.2)})
      ticks.push_back({time, bout.swing.at(time)});
    const TargetBatch batch(bout.targets);
    StepTracer tracer(batch, bout.hit_box, counts);
    tracer.play(ticks);
    for (std::size_t target = 0; target < batch.size(); ++target) {
      for (std::size_t i = 0; i < counts.size(); ++i)
        REQUIRE(((tracer.hits(target) >> i & 1U) != 0) ==
                any_pose_hits(bout, ticks, counts[i], target));
      mended += tracer.hits(target) != 0 && tracer.hits(target) != tracer.all_counts() ? 1 : 0;
    }
  }
  CHECK(mended > 100);
}

}  // namespace hitcheck::test
