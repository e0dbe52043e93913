#include "melee/contact.h"

#include "melee/game_ticks.h"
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
    target = {shapes[trial % 3], {axes_of(random_rotator(random)), random_point(random, 40)}};
  }

  static std::vector<SwingKey> keys(Random& random) {
    std::vector<SwingKey> result;
    for (const double time : {0.0, 0.1, 0.2}) {
      const Vec3 start = random_point(random, 110);
      result.push_back({time, {start, start + random_point(random, 70), random_rotator(random)}});
    }
    return result;
  }

  [[nodiscard]] double gap(const Pose& pose) const {
    return bullet_distance(melee::volume_at(hit_box, pose), convex_pieces(target).front());
  }

  HitBox hit_box;
  KeyedSwing swing;
  Body target;
};

}  // namespace

TEST_CASE("No densely sampled pose touches the target before the first contact") {
  Random random(10);
  int touched = 0;
  for (std::size_t trial = 0; trial < 120; ++trial) {
    const Bout bout(random, trial);
    const auto contact =
        melee::first_contact(melee::Probe(bout.hit_box, bout.target), bout.swing, {0, 0.2});
    for (int i = 0; i < 1000 && i * 0.0002 < contact.value_or(1) - 1e-9; ++i)
      REQUIRE(bout.gap(bout.swing.at(i * 0.0002)) > 0);
    if (!contact) continue;
    ++touched;
    REQUIRE(bout.gap(bout.swing.at(*contact)) <= 0.001);
  }
  CHECK(touched > 30);
  CHECK(touched < 110);
}

TEST_CASE("Skipping poses gives the verdicts of testing every one") {
  Random random(11);
  const std::vector<int> counts{0, 1, 2, 3, 5, 16};
  int mended = 0;
  for (std::size_t trial = 0; trial < 600; ++trial) {
    const Bout bout(random, trial);
    const melee::Ticks ticks = melee::ticks_of(bout.swing, {0, 0.2}, 15, random.uniform());
    const std::vector<bool> hits =
        melee::play(melee::Probe(bout.hit_box, bout.target), ticks, counts).hits;
    for (std::size_t i = 0; i < counts.size(); ++i) {
      bool hit = bout.gap(ticks.poses.front()) <= 0;
      const int poses = counts[i] == 0 ? 1 : std::max(2, counts[i]);
      for (std::size_t tick = 1; tick < ticks.poses.size(); ++tick) {
        const Pose& from = ticks.poses[tick - 1];
        const Pose& to = ticks.poses[tick];
        for (int step = 1; step <= poses; ++step) {
          hit = hit || bout.gap(blend(from, to, short_way(to.rotation - from.rotation),
                                      1.0 * step / poses)) <= 0;
        }
      }
      REQUIRE(hits[i] == hit);
    }
    mended += hits.back() && !hits.front() ? 1 : 0;
  }
  CHECK(mended > 30);
}

}  // namespace hitcheck::test
