// The whole `hitcheck steps` command, with its advice, reports and pictures, on a 100 x 100 reach
// map of the KayKit knight's horizontal slice with a real axe's hit box: 3 frame rates, 8 step
// counts, 4 other methods and 64 phases. The baseline tests the same poses through Bullet's broad
// phase and contactPairTest, and skips a target once it is hit. It is spared the continuous truth,
// the causes of misses, the search for advice and all output.
#include <cmath>

#include <btBulletCollisionCommon.h>
#include <fmt/core.h>

#include "hit/hit_volume.h"
#include "hit/tick_checks.h"
#include "measure.h"
#include "melee/read/read_input.h"
#include "melee/sim/result.h"
#include "physics/bullet_vector.h"
#include "physics/convex_distance.h"

namespace hitcheck::bench {
namespace {

Json scenario_in(const fs::path& shared) {
  Json scenario = Json::parse(R"({"version": 2, "kind": "melee", "hitbox": {"skill": 112},
    "swing": {"clip": {"name": "1H_Melee_Attack_Slice_Horizontal",
      "start": {"bone": "handslot.r", "offset": [0, 0, 20]}, "end": {"bone": "handslot.r", "offset": [0, 0, 140]}}},
    "window": [0.18, 0.42], "fps": [15, 30, 60], "steps": [0, 2, 3, 4, 6, 8, 12, 16], "methods": true})");
  scenario["hitbox"]["table"] = to_utf8(shared / "real/tables/sonheim/Skill.json");
  scenario["swing"]["clip"]["file"] = to_utf8(shared / "real/characters/kaykit_knight.glb");
  return scenario;
}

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
      : input_(input), targets_(input.targets.size()) {
    for (std::size_t i = 0; i < targets_.size(); ++i) {
      targets_[i].setCollisionShape(&target_shape_);
      targets_[i].getWorldTransform().setOrigin(to_bullet(input.targets[i].body.transform.origin));
      targets_[i].setUserIndex(static_cast<int>(i));
      world_.addCollisionObject(&targets_[i]);
    }
    broad_phase_.optimize();
  }

  /// For each target, the phases in which it is hit.
  std::vector<int> hits(std::span<const Ticks> phases, const TraceMethod& method) {
    std::vector<int> counts(targets_.size());
    HitBox hit_box = input_.hit_box;
    hit_box.interpolate = method.count > 0;
    hit_box.interpolation_steps = method.count;
    const auto true_pose = [&](double time) { return input_.swing->at(time); };
    std::vector<HitCheck> checks;
    for (const Ticks& ticks : phases) {
      hit_.assign(targets_.size(), 0);
      for (std::size_t i = 0; i < ticks.size(); ++i) {
        checks_of_tick(hit_box, method, i == 0 ? nullptr : &ticks[i - 1], ticks[i], true_pose,
                       checks);
        for (const HitCheck& check : checks) test(check.volume.solid);
      }
      for (std::size_t i = 0; i < counts.size(); ++i) counts[i] += hit_[i];
    }
    return counts;
  }

 private:
  /// Each volume here is a swept sphere.
  void test(const Convex& volume) {
    const Vec3 half = volume.transform.axes.z;
    btCapsuleShapeZ shape(volume.radius, 2 * length(half));
    blade_.setCollisionShape(&shape);
    blade_.setWorldTransform(
        btTransform(half == Vec3() ? btQuaternion::getIdentity()
                                   : shortestArcQuat({0, 0, 1}, to_bullet(normalized(half))),
                    to_bullet(volume.transform.origin)));
    const Aabb bounds = volume.bounds();
    broad_phase_.aabbTest(to_bullet(bounds.low), to_bullet(bounds.high), *this);
    blade_.setCollisionShape(nullptr);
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

  const melee::MeleeInput& input_;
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

/// Bullet's seconds for every step count and method, and the verdicts in which it differs from
/// ours.
std::pair<double, int> run_baseline(const melee::MeleeInput& input) {
  const melee::MeleeResult result = melee::simulate(input, 1);
  BulletTargets batch(input);
  double seconds = 0;
  int disagreements = 0;
  for (std::size_t rate = 0; rate < input.frame_rates.size(); ++rate) {
    const std::vector<Ticks> phases = melee::every_phase(input, input.setup(rate));
    const auto compare = [&](const TraceMethod& method, std::span<const melee::Tally> tallies) {
      std::vector<int> hits;
      seconds += seconds_of([&] { hits = batch.hits(phases, method); });
      for (std::size_t cell = 0; cell < hits.size(); ++cell) {
        disagreements += std::abs(hits[cell] - (result.targets[cell].first_contact
                                                    ? input.phases - tallies[cell].misses()
                                                    : tallies[cell].ghosts));
      }
    };
    for (std::size_t i = 0; i < input.step_counts.size(); ++i)
      compare({.count = input.step_counts[i]}, result.rates[rate].tallies[i]);
    for (std::size_t i = 0; i < input.methods.size(); ++i)
      compare(input.methods[i], result.rates[rate].methods[i].tallies);
  }
  return {seconds, disagreements};
}

Json compare(const fs::path& shared, const fs::path& program) {
  const fs::path folder = program.parent_path() / "bench-melee";
  const auto steps = [&](const std::string& name, const Json& shape,
                         int jobs) -> std::function<void()> {
    Json scenario = scenario_in(shared);
    if (!shape.is_null()) scenario["reach_map"]["shape"] = shape;
    write_whole(folder / (name + ".json"), pretty(scenario));
    return command_in(folder, program, fmt::format("steps {}.json --jobs {}", name, jobs));
  };
  const fs::path mannequin = shared /
                             "real/unreal-animation/melee-trace-example/Content/ThirdPerson/"
                             "Characters/Mannequins/Rigs/PA_Mannequin.uasset";
  const std::vector<double> ours = medians(
      7, {steps("capsule", {}, 1), steps("capsule", {}, 2),
          steps("box", Json::object({{"type", "box"}, {"extent", {30, 30, 96}}}), 1),
          steps("mannequin",
                Json::object({{"type", "physics_asset"}, {"file", to_utf8(mannequin)}}), 1)});
  const Loader loader;
  const auto [baseline, disagreements] = run_baseline(melee::read_input(
      loader, Setting::load(loader, {folder / "capsule.json", folder}), Profile::standard(), 1));
  return Json::object({{"name", "melee"},
                       {"baseline_seconds", brief(baseline)},
                       {"seconds", brief(ours[0])},
                       {"two_threads_speedup", brief(ours[0] / ours[1])},
                       {"box_over_capsule", brief(ours[2] / ours[0])},
                       {"physics_asset_over_capsule", brief(ours[3] / ours[0])},
                       {"disagreements", disagreements},
                       {"ratio", brief(baseline / ours[0])}});
}

}  // namespace
}  // namespace hitcheck::bench

int main(int argc, char** argv) {
  return hitcheck::bench::run_benchmark(argc, argv, hitcheck::bench::compare);
}
