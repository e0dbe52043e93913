// A 100 x 100 reach map of the KayKit knight's horizontal slice with a real axe's hit box, at 3
// frame rates, 8 step counts and 64 phases. The baseline tests the same poses through Bullet's
// broad phase and contactPairTest, and skips a target once it is hit. It is spared the continuous
// truth and the causes of misses, which our time includes.
#include <btBulletCollisionCommon.h>

#include "hit/hit_volume.h"
#include "measure.h"
#include "melee/read/read_input.h"
#include "melee/sim/result.h"
#include "physics/bullet_vector.h"
#include "physics/convex_distance.h"

namespace hitcheck::bench {
namespace {

constexpr const char* scenario = R"({
  "hitbox": {"table": "real/tables/sonheim/Skill.json", "skill": 112},
  "swing": {"clip": {"file": "real/characters/kaykit_knight.glb", "name": "1H_Melee_Attack_Slice_Horizontal",
    "start": {"bone": "handslot.r", "offset": [0, 0, 20]}, "end": {"bone": "handslot.r", "offset": [0, 0, 140]}}},
  "window": [0.18, 0.42], "fps": [15, 30, 60], "steps": [0, 2, 3, 4, 6, 8, 12, 16], "phases": 64})";

struct Touch : btCollisionWorld::ContactResultCallback {
  bool found = false;
  btScalar addSingleResult(btManifoldPoint& point, const btCollisionObjectWrapper* /*a*/,
                           int /*part_a*/, int /*index_a*/, const btCollisionObjectWrapper* /*b*/,
                           int /*part_b*/, int /*index_b*/) override {
    found = found || point.getDistance() <= touching;
    return 0;
  }
};

class BulletTargets : btBroadphaseAabbCallback {
 public:
  explicit BulletTargets(const melee::MeleeInput& input)
      : hit_box_(input.hit_box),
        blade_shape_(hit_box_.radius, 2 * (hit_box_.half_height - hit_box_.radius)),
        targets_(input.targets.size()) {
    blade_.setCollisionShape(&blade_shape_);
    for (std::size_t i = 0; i < targets_.size(); ++i) {
      targets_[i].setCollisionShape(&target_shape_);
      targets_[i].getWorldTransform().setOrigin(to_bullet(input.targets[i].body.transform.origin));
      targets_[i].setUserIndex(static_cast<int>(i));
      world_.addCollisionObject(&targets_[i]);
    }
    broad_phase_.optimize();
  }

  /// For each target, the phases in which it is hit.
  std::vector<int> hits(std::span<const Ticks> phases, int steps) {
    std::vector<int> counts(targets_.size());
    const int poses = poses_per_tick(steps);
    for (const Ticks& ticks : phases) {
      hit_.assign(targets_.size(), 0);
      test(ticks.front().pose);
      for (std::size_t i = 1; i < ticks.size(); ++i) {
        const Chord chord(ticks[i - 1].pose, ticks[i].pose);
        for (int step = 1; step <= poses; ++step) test(chord.at(1.0 * step / poses));
      }
      for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += hit_[i];
    }
    return counts;
  }

 private:
  void test(const Pose& pose) {
    const Axes rows = axes_of(pose.rotation).transposed();
    blade_.setWorldTransform(
        btTransform(btMatrix3x3(to_bullet(rows.x), to_bullet(rows.y), to_bullet(rows.z)),
                    to_bullet(mix(pose.start, pose.end, 0.5))));
    const Aabb bounds = volume_at(hit_box_, pose).bounds();
    broad_phase_.aabbTest(to_bullet(bounds.low), to_bullet(bounds.high), *this);
  }

  bool process(const btBroadphaseProxy* proxy) override {
    auto* target = static_cast<btCollisionObject*>(proxy->m_clientObject);
    std::uint8_t& hit = hit_[static_cast<std::size_t>(target->getUserIndex())];
    if (hit != 0) return true;
    Touch touch;
    world_.contactPairTest(&blade_, target, touch);
    hit = touch.found ? 1 : 0;
    return true;
  }

  HitBox hit_box_;
  btCapsuleShapeZ blade_shape_;
  btCapsuleShapeZ target_shape_{30, 2 * (96 - 30)};
  btCollisionObject blade_;
  std::vector<btCollisionObject> targets_;
  MemberFlags hit_;
  btDefaultCollisionConfiguration configuration_;
  btCollisionDispatcher dispatcher_{&configuration_};
  // The targets never collide with each other, so no pairs are kept.
  btNullPairCache pairs_;
  btDbvtBroadphase broad_phase_{&pairs_};
  btCollisionWorld world_{&dispatcher_, &broad_phase_, &configuration_};
};

Json compare(const fs::path& shared) {
  const melee::MeleeInput input = melee::read_input(
      Loader(), Setting::parse(source_from_text(scenario, "bench", {shared / "bench", shared})),
      Profile::standard(), 1);
  melee::MeleeResult result;
  const auto on_threads = [&](int jobs) {
    return [&, jobs] { result = melee::simulate(input, jobs, melee::Depth::tallies); };
  };
  const std::vector<double> ours = medians(15, {on_threads(1), on_threads(2)});
  const double megabytes = peak_megabytes();

  BulletTargets batch(input);
  double baseline = 0;
  int disagreements = 0;
  for (std::size_t rate = 0; rate < input.frame_rates.size(); ++rate) {
    const std::vector<Ticks> phases = melee::every_phase(input, input.setup(rate));
    for (std::size_t count = 0; count < input.step_counts.size(); ++count) {
      std::vector<int> hits;
      baseline += seconds_of([&] { hits = batch.hits(phases, input.step_counts[count]); });
      for (std::size_t cell = 0; cell < hits.size(); ++cell) {
        const melee::Tally& tally = result.rates[rate].tallies[count][cell];
        disagreements += std::abs(hits[cell] - (result.targets[cell].first_contact
                                                    ? input.phases - tally.misses()
                                                    : tally.ghosts));
      }
    }
  }
  return Json::object({{"name", "melee"},
                       {"baseline_seconds", brief(baseline)},
                       {"seconds", brief(ours[0])},
                       {"two_threads_speedup", brief(ours[0] / ours[1])},
                       {"megabytes", megabytes},
                       {"disagreements", disagreements},
                       {"ratio", brief(baseline / ours[0])}});
}

}  // namespace
}  // namespace hitcheck::bench

int main(int argc, char** argv) {
  return hitcheck::bench::finish([&] {
    return hitcheck::bench::compare(hitcheck::normal_path(argc > 1 ? argv[1] : "../shared"));
  });
}
