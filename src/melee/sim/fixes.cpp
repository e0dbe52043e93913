#include "melee/sim/fixes.h"

namespace hitcheck::melee {
namespace {

constexpr int most_growth = 256;  // Centimetres.
constexpr int most_fps = 1000;
constexpr double window_grain = 0.005;

bool blends(const Setup& setup) {
  return setup.method.type == TraceMethod::Type::blend;
}

Setup grown(Setup setup, int centimetres) {
  setup.hit_box = setup.hit_box.grown(centimetres);
  if (setup.method.type == TraceMethod::Type::points) setup.method.amount += centimetres;
  return setup;
}

Setup with_true_poses(Setup setup, int count) {
  if (setup.method.type == TraceMethod::Type::points) {
    setup.method.samples += count;
  } else {
    setup.method = {"sample_animation", TraceMethod::Type::sample_animation, count};
  }
  return setup;
}

class FixSearch {
 public:
  FixSearch(const MeleeInput& input, const Truth& truth, const TargetBatch& judged)
      : input_(input), truth_(truth), judged_(judged), judge_(input, truth, judged) {}

  /// Tries the amounts from 1 to `most`, and says whether one passes.
  bool add(Fix::Kind kind, int most, const std::function<Setup(int)>& changed) {
    const auto trial = judge_.least(most, changed);
    if (!trial) return false;
    Fix fix{kind, trial->setup, trial->summary};
    // A search at the highest count finds the least change. Fewer steps may then do.
    if (blends(fix.setup) && fix.setup.method.count == most_steps) {
      const std::vector<Summary> curve = curve_of(input_, truth_, judged_, fix.setup, false, 1);
      fix.setup.method.count =
          least_passing_count(input_, curve, &Summary::missed).value_or(most_steps);
      fix.summary = curve[static_cast<std::size_t>(std::max(fix.setup.method.count - 1, 0))];
    }
    const bool sizes = kind == Fix::Kind::size || kind == Fix::Kind::window_and_size;
    const Margin more{sizes ? 1.0 * trial->amount : 0, input_.window.low - fix.setup.window.low,
                      fix.setup.window.high - input_.window.high};
    if (more.size + more.before + more.after > 0 && !passes_afresh(fix.setup))
      fix.margin = {input_.margin.size + more.size, input_.margin.before + more.before,
                    input_.margin.after + more.after};
    fixes.push_back(std::move(fix));
    return true;
  }

  /// A montage has no time before 0. A late tick already passes the window's end.
  [[nodiscard]] Setup widened(Setup setup, int grains) const {
    const Interval window = setup.window;
    const double more = grains * window_grain / input_.play_rate;
    setup.window = {std::max(window.low - more, std::min(window.low, 0.0)),
                    window.high + (input_.conditions.late_tick ? 0 : more)};
    return setup;
  }

  std::vector<Fix> fixes;

 private:
  /// Whether it also passes on the targets that only the larger swing reaches. On a map there are
  /// always some at the new rim.
  [[nodiscard]] bool passes_afresh(const Setup& setup) const {
    if (input_.reach_map || input_.has_margin()) return false;
    const TargetBatch all(input_.targets);
    const MemberFlags entered = entered_by(input_, setup, all, 1);
    const std::vector<Tally> tallies = run_method(input_, setup, all, nullptr, nullptr).tallies;
    for (std::size_t target = 0; target < entered.size(); ++target) {
      if (entered[target] != 0 && input_.share(tallies[target].misses()) > input_.max_miss_rate)
        return false;
    }
    return true;
  }

  const MeleeInput& input_;
  const Truth& truth_;
  const TargetBatch& judged_;
  Judge judge_;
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

std::optional<int> least_passing_count(const MeleeInput& input, std::span<const Summary> curve,
                                       double Summary::*rate) {
  std::optional<int> least;
  for (std::size_t i = curve.size();
       i-- > 0 && curve[i].worst_target && curve[i].*rate <= input.max_miss_rate;)
    least = candidate_counts()[i];
  return least;
}

std::vector<Summary> curve_of(const MeleeInput& input, const Truth& truth,
                              const TargetBatch& judged, const Setup& setup, bool causes,
                              int jobs) {
  const std::vector<Ticks> phases = every_phase(input, setup);
  const Tallies tallies = tally_phases(judged, setup.hit_box, phases, candidate_counts(),
                                       causes ? &truth : nullptr, jobs);
  std::vector<Summary> curve;
  curve.reserve(tallies.size());
  for (std::size_t i = 0; i < tallies.size(); ++i)
    curve.push_back(summarize(input, truth, judged, tallies[i],
                              checks_per_swing(phases, candidate_counts()[i])));
  return curve;
}

std::vector<Fix> find_fixes(const MeleeInput& input, const Truth& truth, const TargetBatch& judged,
                            const Setup& setup, const Summary& left) {
  using Kind = Fix::Kind;
  FixSearch search(input, truth, judged);
  const bool exacting = input.recommend_by == Recommend::all_misses;
  Setup finest = setup;
  if (blends(setup)) finest.method.count = most_steps;
  // Where no miss at all is allowed, no count is too dear.
  const Setup& base = exacting ? finest : setup;
  // Beyond a frame or a hitch, a wider window adds no tick that matters.
  const Conditions& conditions = input.conditions;
  const double stale = conditions.pose_rate > 0.0 ? 1 / conditions.pose_rate.value_or(1) : 0;
  const auto widest = static_cast<int>(
      std::ceil(std::min((1 + conditions.jitter) / setup.fps + conditions.hitch + stale, 10.0) *
                input.play_rate / window_grain));
  const MissShares& causes = left.causes;
  const double allowed = input.max_miss_rate;
  // On a map the causes tell what cannot pass. A listed target's are only those of the worst one.
  const auto may_remain = [&](double share) { return !input.judges_mean() || share <= allowed; };

  if (!exacting && may_remain(causes.window + causes.chord) &&
      search.add(Kind::count, most_steps - std::clamp(setup.method.count, 1, most_steps),
                 [&](int more) {
                   return Setup{setup.hit_box, setup.window, setup.fps, finer(setup.method, more)};
                 }))
    return search.fixes;
  const bool by_window =
      may_remain(causes.chord) &&
      search.add(Kind::window, widest, [&](int grains) { return search.widened(finest, grains); });
  const bool needs_window = causes.window > (input.judges_mean() ? allowed / 2 : 0);
  if (!by_window && needs_window)
    search.add(Kind::window_and_size, most_growth,
               [&](int more) { return grown(search.widened(base, widest), more); });
  if (!by_window && setup.method.type != TraceMethod::Type::sample_animation &&
      input.subject != Subject::projectile) {
    const Setup opened = needs_window ? search.widened(setup, widest) : setup;
    search.add(needs_window ? Kind::window_and_true_poses : Kind::true_poses, most_steps,
               [&](int count) { return with_true_poses(opened, count); });
  }
  search.add(Kind::size, most_growth, [&](int centimetres) { return grown(base, centimetres); });
  const int grain = exacting ? 1 : 10;
  const int fps = static_cast<int>(std::min<double>(setup.fps, most_fps)) / grain;
  search.add(Kind::tick_rate, (exacting ? most_fps : most_fps / 4) / grain - fps, [&](int more) {
    return Setup{base.hit_box, base.window, 1.0 * grain * (fps + more), base.method};
  });
  return search.fixes;
}

}  // namespace hitcheck::melee
