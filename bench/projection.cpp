// The whole command on turned boxes that each overlap about two others. A user could instead find
// the overlapping pairs with Bullet's tree of boxes (btDbvt), so that is held against our own
// search. Both are given the same outlines and the same separating-axis test.
#include <set>

#include <BulletCollision/BroadphaseCollision/btDbvt.h>
#include <fmt/core.h>

#include "core/random.h"
#include "measure.h"
#include "physics/convex_distance.h"
#include "projection/read/read_input.h"
#include "projection/sim/comparison.h"

namespace hitcheck::bench {
namespace {

using projection::Outlines;
using Pairs = std::array<std::vector<IndexPair>, 2>;
constexpr std::array views{&Outlines::orthographic, &Outlines::perspective};

/// The camera rises with the field's width, so that the perspective is the same at any size.
std::string scattered_boxes(int count) {
  const double half = 79 * std::sqrt(count);
  Random random(1);
  const auto three = [&](Vec3 low, Vec3 high) {
    const Vec3 drawn{random.uniform(low.x, high.x), random.uniform(low.y, high.y),
                     random.uniform(low.z, high.z)};
    return fmt::format("[{:.2f}, {:.2f}, {:.2f}]", drawn.x, drawn.y, drawn.z);
  };
  std::string bodies;
  for (int i = 0; i < count; ++i) {
    const std::array values{three({20, 20, 20}, {70, 70, 70}),
                            three({-90, -180, -180}, {90, 180, 180}),
                            three({-half, -half, 0}, {half, half, 500})};
    bodies += fmt::format(
        R"({{"name": "b{}", "shape": {{"type": "box", "extent": {}}}, "rotation": {}, "location": {}}},)",
        i, values[0], values[1], values[2]);
  }
  return fmt::format(
      R"({{"version": 2, "kind": "projection", "camera": {{"location": [0, 0, {}]}}, "bodies": [{}]}})",
      2 * half, bodies);
}

struct TreePairs : btDbvt::ICollide {
  std::vector<IndexPair> found;
  void Process(const btDbvtNode* a, const btDbvtNode* b) override {
    found.push_back({static_cast<std::uint32_t>(std::min(a->dataAsInt, b->dataAsInt)),
                     static_cast<std::uint32_t>(std::max(a->dataAsInt, b->dataAsInt))});
  }
};

/// `optimised` rebuilds the tree from the top, which may or may not pay for itself.
Pairs by_bullet_tree(std::span<const Outlines> outlines, bool optimised) {
  Pairs pairs;
  for (std::size_t view = 0; view < 2; ++view) {
    btDbvt tree;
    for (std::size_t body = 0; body < outlines.size(); ++body) {
      const Rect box = (outlines[body].*views[view]).bounds.grown(touching);
      tree.insert(btDbvtVolume::FromMM({box.low.x, box.low.y, 0}, {box.high.x, box.high.y, 1}),
                  nullptr)
          ->dataAsInt = static_cast<int>(body);
    }
    if (optimised) tree.optimizeTopDown(8);
    TreePairs candidates;
    tree.collideTT(tree.m_root, tree.m_root, candidates);
    std::ranges::copy_if(candidates.found, std::back_inserter(pairs[view]), [&](IndexPair pair) {
      return projection::overlap(outlines[pair.first].*views[view],
                                 outlines[pair.second].*views[view]);
    });
  }
  return pairs;
}

std::size_t differences(const Pairs& ours, const Pairs& theirs) {
  std::set<std::array<std::size_t, 3>> odd;
  for (std::size_t view = 0; view < 2; ++view) {
    for (const auto [a, b] : theirs[view]) odd.insert({view, a, b});
    for (const auto [a, b] : ours[view]) {
      if (odd.erase({view, a, b}) == 0) odd.insert({view + 2, a, b});
    }
  }
  return odd.size();
}

Json compare(const fs::path& /*shared*/, const fs::path& program) {
  const fs::path folder = program.parent_path() / "bench-projection";
  write_whole(folder / "few.json", scattered_boxes(10'000));
  write_whole(folder / "many.json", scattered_boxes(100'000));
  const std::vector<double> commands =
      medians(3, {command_in(folder, program, "run few.json --jobs 1"),
                  command_in(folder, program, "run many.json --jobs 1")});
  const double megabytes = peak_megabytes(RUSAGE_CHILDREN);

  const Loader loader;
  const projection::ProjectionInput input =
      projection::read_input(loader, Setting::load(loader, {folder / "few.json", folder}));
  const std::vector<Outlines> outlines = projection::outlines_at(input, 0, 1);
  Pairs found;
  Pairs expected;
  const std::vector<double> searches =
      medians(15, {[&] {
                     for (std::size_t view = 0; view < 2; ++view)
                       found[view] = projection::overlaps_in(input, outlines, views[view]);
                   },
                   [&] { expected = by_bullet_tree(outlines, false); },
                   [&] { expected = by_bullet_tree(outlines, true); }});
  const double bullet = std::min(searches[1], searches[2]);
  const double baseline = commands[0] - searches[0] + bullet;
  return Json::object({{"name", "projection"},
                       {"command_seconds", brief(commands[0])},
                       {"with_bullets_tree_seconds", brief(baseline)},
                       {"time_for_ten_times_the_bodies", brief(commands[1] / commands[0])},
                       {"megabytes", megabytes},
                       {"search_milliseconds", brief(1000 * searches[0])},
                       {"bullets_tree_milliseconds", brief(1000 * bullet)},
                       {"search_ratio", brief(bullet / searches[0])},
                       {"disagreements", differences(found, expected)},
                       {"ratio", brief(baseline / commands[0])}});
}

}  // namespace
}  // namespace hitcheck::bench

int main(int argc, char** argv) {
  return hitcheck::bench::run_benchmark(argc, argv, hitcheck::bench::compare);
}
