#include "projection/sim/comparison.h"

#include <set>

#include <fmt/core.h>

#include "core/parallel.h"
#include "geometry/time_intervals.h"
#include "physics/convex_distance.h"

namespace hitcheck::projection {
namespace {

constexpr std::array<View, 2> both_views{&Outlines::orthographic, &Outlines::perspective};
constexpr std::size_t most_pairs = 5'000'000;

void check_pair_count(const ProjectionInput& input, std::size_t count) {
  if (count <= most_pairs) return;
  throw InputError(
      rules::invalid_setting, input.place,
      fmt::format("the bodies meet more than {} times, which is the limit", most_pairs),
      "Check that they have their own locations, or use fewer bodies or frames.");
}

/// The frames in which a pair overlaps, by view.
struct History {
  IndexPair bodies;
  std::array<std::vector<std::size_t>, 2> frames;
};

std::vector<History> histories_of(const ProjectionInput& input, int jobs, Comparison& comparison) {
  std::vector<std::array<std::uint32_t, 4>> overlaps;  // The two bodies, the view and the frame.
  std::set<std::size_t> clipped;
  for (std::uint32_t frame = 0; frame < input.times.size(); ++frame) {
    const std::vector<Outlines> outlines =
        outlines_at(input, input.times[frame], jobs, curved_outlines_of);
    for (std::size_t body = 0; body < outlines.size(); ++body) {
      if (outlines[body].clipped) clipped.insert(body);
    }
    for (std::uint32_t view = 0; view < 2; ++view) {
      for (const auto [first, second] : overlaps_in(input, outlines, both_views[view]))
        overlaps.push_back({first, second, view, frame});
    }
    check_pair_count(input, overlaps.size());
  }
  comparison.clipped.assign(clipped.begin(), clipped.end());
  std::ranges::sort(overlaps);
  std::vector<History> histories;
  for (const auto& [first, second, view, frame] : overlaps) {
    if (histories.empty() || histories.back().bodies.first != first ||
        histories.back().bodies.second != second)
      histories.push_back({{first, second}});
    histories.back().frames[view].push_back(frame);
  }
  return histories;
}

class PairTimeline {
 public:
  PairTimeline(const ProjectionInput& input, const History& history)
      : input_(input), bodies_(history.bodies) {
    for (std::size_t view = 0; view < 2; ++view) {
      spells_[view] = intervals_where(input.times, history.frames[view], [&](double time) {
        const auto pair = pair_at(time);
        return pair && overlap(pair->first.*both_views[view], pair->second.*both_views[view]);
      });
    }
  }

  [[nodiscard]] bool ever_both() const {
    return std::ranges::any_of(spells_[0], [&](Interval hit) {
      return std::ranges::any_of(
          spells_[1], [&](Interval seen) { return hit.low <= seen.high && seen.low <= hit.high; });
    });
  }

  void add_mismatches(MismatchType type, std::vector<Mismatch>& mismatches) const {
    const std::size_t apart = type == MismatchType::looks_hit_but_misses ? 0 : 1;
    for (const Interval interval : intervals_without(spells_[1 - apart], spells_[apart])) {
      const double time = worst_time(interval, [&](double tried) {
        const auto pair = pair_at(tried);
        return pair ? distance(pair->first.*both_views[apart], pair->second.*both_views[apart]) : 0;
      });
      Mismatch& mismatch = mismatches.emplace_back(Mismatch{bodies_, type, interval, time});
      if (const auto pair = pair_at(time, outlines_of)) {
        const std::array gaps{gap_between(pair->first.orthographic, pair->second.orthographic),
                              gap_between(pair->first.perspective, pair->second.perspective)};
        // Polygons lie just within the curves, so those of bodies that only touch are apart.
        mismatch.orthographic_gap = apart == 0 ? gaps[0].size : std::min(gaps[0].size, 0.0);
        mismatch.perspective_gap = apart == 1 ? gaps[1].size : std::min(gaps[1].size, 0.0);
        mismatch.link = gaps[apart].link;
      }
    }
  }

 private:
  [[nodiscard]] std::optional<std::pair<Outlines, Outlines>> pair_at(
      double time, OutlineMaker make = curved_outlines_of) const {
    const Camera camera = input_.camera_at(time);
    std::pair pair(make(input_.body_at(bodies_.first, time), camera, input_.precision),
                   make(input_.body_at(bodies_.second, time), camera, input_.precision));
    if (pair.first.perspective.empty() || pair.second.perspective.empty()) return std::nullopt;
    return pair;
  }

  const ProjectionInput& input_;
  IndexPair bodies_;
  std::array<std::vector<Interval>, 2> spells_;
};

}  // namespace

std::vector<Outlines> outlines_at(const ProjectionInput& input, double time, int jobs,
                                  OutlineMaker make) {
  constexpr std::size_t run = 64;
  const Camera camera = input.camera_at(time);
  std::vector<Outlines> all(input.bodies.size());
  parallel_for((all.size() + run - 1) / run, jobs, [&](std::size_t task) {
    for (std::size_t body = task * run; body < std::min((task + 1) * run, all.size()); ++body)
      all[body] = make(input.body_at(body, time), camera, input.precision);
  });
  return all;
}

std::vector<IndexPair> overlaps_in(const ProjectionInput& input, std::span<const Outlines> outlines,
                                   View view) {
  std::vector<Rect> bounds(outlines.size());
  std::vector<std::span<const Vec2>> plain(outlines.size());  // Of those that are one small piece.
  for (std::size_t body = 0; body < outlines.size(); ++body) {
    const Outline& outline = outlines[body].*view;
    if (outlines[body].perspective.empty()) continue;
    bounds[body] = outline.bounds.grown(touching);
    if (outline.pieces.size() == 1 && outline.pieces.front().size() <= 16)
      plain[body] = outline.pieces.front();
  }
  std::vector<IndexPair> pairs = overlapping_pairs(bounds, most_pairs);
  check_pair_count(input, pairs.size());

  // Copying a run of pairs' corners before testing any lets their cache misses overlap.
  constexpr std::size_t run = 64;
  std::vector<Vec2> corners(run * 32);
  std::size_t kept = 0;
  for (std::size_t start = 0; start < pairs.size(); start += run) {
    const auto part = std::span(pairs).subspan(start, std::min(run, pairs.size() - start));
    auto next = corners.begin();
    for (const IndexPair pair : part)
      next =
          std::ranges::copy(plain[pair.second], std::ranges::copy(plain[pair.first], next).out).out;
    next = corners.begin();
    for (const IndexPair pair : part) {
      const std::span<const Vec2> a(next, plain[pair.first].size());
      const std::span<const Vec2> b(a.end(), plain[pair.second].size());
      next += std::ssize(a) + std::ssize(b);
      if (!input.matters(pair.first, pair.second)) continue;
      if (a.empty() || b.empty() ? overlap(outlines[pair.first].*view, outlines[pair.second].*view)
                                 : hitcheck::overlap(a, b, touching))
        pairs[kept++] = pair;
    }
  }
  pairs.resize(kept);
  return pairs;
}

Comparison compare_views(const ProjectionInput& input, int jobs) {
  Comparison result;
  const std::vector<History> histories = histories_of(input, jobs, result);
  constexpr std::size_t tasks = 64;
  std::vector<Comparison> parts(tasks);
  parallel_for(tasks, jobs, [&](std::size_t task) {
    Comparison& part = parts[task];
    for (std::size_t i = histories.size() * task / tasks; i < histories.size() * (task + 1) / tasks;
         ++i) {
      const PairTimeline timeline(input, histories[i]);
      for (const MismatchType type :
           {MismatchType::looks_hit_but_misses, MismatchType::hits_but_looks_clear}) {
        const std::size_t before = part.mismatches.size();
        timeline.add_mismatches(type, part.mismatches);
        part.counts[static_cast<std::size_t>(type)] += part.mismatches.size() > before ? 1U : 0U;
      }
      part.counts.back() += timeline.ever_both() ? 1U : 0U;
    }
  });
  for (const Comparison& part : parts) {
    for (std::size_t i = 0; i < part.counts.size(); ++i) result.counts[i] += part.counts[i];
    result.mismatches.insert(result.mismatches.end(), part.mismatches.begin(),
                             part.mismatches.end());
  }
  std::ranges::stable_sort(result.mismatches, std::greater(), &Mismatch::size);
  return result;
}

}  // namespace hitcheck::projection
