#include "melee/sim/fixes.h"

#include <functional>
#include <set>

#include "core/least_passing.h"

namespace hitcheck::melee {
namespace {

constexpr int most_growth = 256;  // Centimetres.
constexpr int most_fps = 1000;
constexpr double window_grain = 0.005;

Setup grown(Setup setup, int centimetres) {
  HitBox& box = setup.hit_box;
  if (centimetres == 0) return setup;
  if (box.detection == Detection::line) {
    box.detection = Detection::sphere;
    box.radius = 0;
  }
  box.radius += centimetres;
  box.half_height += centimetres;
  box.extent = box.extent + Vec3{1, 1, 1} * centimetres;
  return setup;
}

/// A montage has no time before 0.
Setup widened(Setup setup, int grains) {
  const Interval window = setup.window;
  setup.window = {std::max(window.low - grains * window_grain, std::min(window.low, 0.0)),
                  window.high + grains * window_grain};
  return setup;
}

class FixSearch {
 public:
  FixSearch(const MeleeInput& input, const TargetBatch& judged, int jobs)
      : input_(input), judged_(judged), jobs_(jobs) {}

  bool passes(const Setup& setup) {
    const std::vector<Ticks> phases = every_phase(input_, setup);
    // The few targets that have failed before settle most trials.
    return all_pass(TargetBatch(input_.targets, {suspects_.begin(), suspects_.end()}), setup,
                    phases) &&
           all_pass(judged_, setup, phases);
  }

  [[nodiscard]] Fix confirmed(Fix::Kind kind, const Setup& setup) const {
    const Tallies tallies = tally_phases(judged_, setup.hit_box, every_phase(input_, setup),
                                         candidate_counts(), nullptr, jobs_);
    return {kind, setup, least_passing_count(input_, tallies).value()};
  }

 private:
  bool all_pass(const TargetBatch& batch, const Setup& setup, std::span<const Ticks> phases) {
    const std::vector<Tally> tallies =
        tally_phases(batch, setup.hit_box, phases, std::array{most_steps}, nullptr, jobs_).front();
    bool passed = true;
    for (std::size_t member = 0; member < tallies.size(); ++member) {
      if (input_.share(tallies[member].misses()) <= input_.max_miss_rate) continue;
      suspects_.insert(batch.target_index(member));
      passed = false;
    }
    return passed;
  }

  const MeleeInput& input_;
  const TargetBatch& judged_;
  int jobs_;
  std::set<std::size_t> suspects_;
};

}  // namespace

const std::vector<int>& candidate_counts() {
  static const std::vector<int> counts = [] {
    std::vector<int> all{0};
    for (int steps = 2; steps <= most_steps; ++steps) all.push_back(steps);
    return all;
  }();
  return counts;
}

std::optional<int> least_passing_count(const MeleeInput& input, const Tallies& tallies) {
  const auto passes = [&](const Tally& tally) {
    return input.share(tally.misses()) <= input.max_miss_rate;
  };
  std::optional<int> least;
  for (std::size_t i = tallies.size();
       i-- > 0 && !tallies[i].empty() && std::ranges::all_of(tallies[i], passes);)
    least = candidate_counts()[i];
  return least;
}

std::vector<Fix> find_fixes(const MeleeInput& input, const Setup& setup, const TargetBatch& judged,
                            const Tally& worst, int jobs) {
  FixSearch search(input, judged, jobs);
  std::vector<Fix> fixes;
  const auto add = [&](Fix::Kind kind, int most, const std::function<Setup(int)>& changed) {
    const auto amount =
        most > 0 ? least_passing(most, [&](int tried) { return search.passes(changed(tried)); })
                 : std::nullopt;
    if (amount) fixes.push_back(search.confirmed(kind, changed(*amount)));
    return amount.has_value();
  };
  // Beyond a frame or a hitch, a wider window adds no tick that matters.
  const Conditions& conditions = input.conditions;
  const double stale = conditions.pose_rate > 0.0 ? 1 / conditions.pose_rate.value_or(1) : 0;
  const auto widest = static_cast<int>(
      std::ceil(std::min((1 + conditions.jitter) / setup.fps + conditions.hitch + stale, 10.0) /
                window_grain));
  if (!add(Fix::Kind::window, widest, [&](int grains) { return widened(setup, grains); }) &&
      worst.window > 0) {
    add(Fix::Kind::window_and_size, most_growth,
        [&](int centimetres) { return grown(widened(setup, widest), centimetres); });
  }
  add(Fix::Kind::size, most_growth, [&](int centimetres) { return grown(setup, centimetres); });
  const int fps = static_cast<int>(std::min<double>(setup.fps, most_fps));
  add(Fix::Kind::tick_rate, most_fps - fps, [&](int more) {
    return Setup{setup.hit_box, setup.window, 1.0 * (fps + more)};
  });
  return fixes;
}

}  // namespace hitcheck::melee
