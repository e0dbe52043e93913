#include "sight/sim/patrol_coverage.h"

#include "sight/sim/floor_sight.h"
#include "sight/sim/space/first_sight.h"

namespace hitcheck::sight {
namespace {

constexpr std::size_t spans_in_task = 4096;

/// Adds what was seen later, or at the last time again.
void join_watch(SpanWatch& watch, const SpanWatch& later) {
  if (later.times_seen == 0 || (watch.times_seen > 0 && later.first == watch.last)) return;
  if (watch.times_seen == 0) {
    watch = later;
    return;
  }
  watch.longest_gap =
      std::max({watch.longest_gap, later.longest_gap, later.first - watch.last - 1});
  watch.times_seen += later.times_seen;
  watch.last = later.last;
}

/// What the moving observers see in one run of time steps.
struct Shift {
  std::vector<SpanWatch> watches;
  std::vector<std::vector<bool>> ever;  // By observer, then by span. Empty for a still one.

  void add(const Shift& later) {
    for (std::size_t span = 0; span < watches.size(); ++span)
      join_watch(watches[span], later.watches[span]);
    for (std::size_t i = 0; i < ever.size(); ++i) {
      for (std::size_t span = 0; span < ever[i].size(); ++span) {
        if (later.ever[i][span]) ever[i][span] = true;
      }
    }
  }
};

/// For the steps from `first` up to but not including `last`.
Shift watch_steps(const SightInput& input, const Floor& floor, std::size_t first, std::size_t last,
                  const Work& work) {
  std::vector<Viewpoint> eyes;
  std::vector<std::pair<std::uint32_t, std::uint32_t>> whose;  // The step and the observer.
  for (auto step = static_cast<std::uint32_t>(first); step < last; ++step) {
    for (std::uint32_t i = 0; i < input.observers.size(); ++i) {
      const Observer& observer = input.observers[i];
      if (!observer.moves()) continue;
      for (const Way way : observer.ways_at(step * input.time_step)) {
        eyes.push_back(observer.at(step * input.time_step, way));
        whose.emplace_back(step, i);
      }
    }
  }
  const FloorSight sight(input, floor, eyes, work.jobs);
  const std::size_t spans = floor.spans.size();
  std::vector<Shift> shifts(std::min({static_cast<std::size_t>(work.jobs == 1 ? 1 : 2 * work.jobs),
                                      last - first, 1 + 8'000'000 / spans}));
  std::atomic<std::size_t> done = 0;
  parallel_for(shifts.size(), work.jobs, [&](std::size_t index) {
    Shift& shift = shifts[index] = {std::vector<SpanWatch>(spans)};
    for (const Observer& observer : input.observers)
      shift.ever.emplace_back(observer.moves() ? spans : 0);
    std::vector<SpanId> seen;
    for (std::size_t eye = 0; eye < eyes.size(); ++eye) {
      const auto [step, observer] = whose[eye];
      if ((step - first) * shifts.size() / (last - first) != index) continue;
      sight.find(eyes[eye], seen);
      for (const SpanId span : seen) {
        join_watch(shift.watches[span], {1, step, observer, step});
        shift.ever[observer][span] = true;
      }
      work.report("following the patrols", ++done, eyes.size());
    }
  });
  for (const Shift& later : std::span(shifts).subspan(1)) shifts.front().add(later);
  return std::move(shifts.front());
}

/// A gap that is open at the end lasts until the patrols come round again.
void close_last_gaps(const SightInput& input, const Floor& floor, const Work& work,
                     std::vector<SpanWatch>& watches) {
  double longest = 0;
  bool ends_as_it_began = true;
  for (const Observer& observer : input.observers) {
    for (const Motion* motion : {&observer.route, &observer.sweep}) {
      if (motion->duration() == 0) continue;
      if (motion->repeats) longest = std::max(longest, motion->duration());
      ends_as_it_began =
          ends_as_it_began && motion->repeats && motion->repeats_from == 0 &&
          std::abs(std::remainder(input.duration(), motion->duration())) < input.time_step;
    }
  }
  if (longest == 0 || input.duration() < longest - input.time_step) return;
  const auto total = static_cast<std::uint32_t>(input.times.size());
  const Shift after =
      ends_as_it_began
          ? Shift()
          : watch_steps(input, floor, total,
                        total + 1 + static_cast<std::size_t>(longest / input.time_step), work);
  for (std::size_t span = 0; span < watches.size(); ++span) {
    SpanWatch& watch = watches[span];
    if (watch.times_seen == 0 || (!ends_as_it_began && after.watches[span].times_seen == 0))
      continue;
    const std::uint32_t next = ends_as_it_began ? total + watch.first : after.watches[span].first;
    // The steps of the next round may miss a glimpse, but no gap outlasts a whole round.
    watch.longest_gap = std::max(watch.longest_gap, std::min(next - watch.last, total) - 1);
  }
}

/// The share of the leg at which a span is first seen.
std::optional<double> first_sight_of(const SightInput& input, const Floor& floor, SpanId span,
                                     const Leg& leg, LegWatcher& watcher) {
  const Vec3 feet = floor.point(span);
  const Vec3 target =
      at_height(feet.xy(), input.target_height ? feet.z + *input.target_height : leg.from.plane());
  const Vec3 rise{0, 0, input.target_height ? 0 : leg.way.z};
  const std::optional<double> share = watcher.first_sight(target, rise);
  if (!share || (!input.target_height &&
                 floor.below(floor.spans[span].cell, target.z + rise.z * *share) != span))
    return std::nullopt;
  Viewpoint then = leg.from;
  then.eye = then.eye + leg.way * *share;
  return blinding_body(input.level.world, then) ? std::nullopt : share;
}

/// A span that no step has seen may be seen between two. That counts as the step in which it falls.
void add_span_glimpses(const SightInput& input, const Floor& floor, const Work& work,
                       Coverage& coverage) {
  const std::vector<Leg> legs = legs_of(input.observers, input.duration());
  const std::size_t tasks = (floor.spans.size() + spans_in_task - 1) / spans_in_task;
  std::atomic<std::size_t> done = 0;
  parallel_for(tasks, work.jobs, [&](std::size_t task) {
    std::vector<std::pair<SpanId, Vec3>> unseen;
    for (auto span = static_cast<SpanId>(task * spans_in_task);
         span < std::min((task + 1) * spans_in_task, floor.spans.size()); ++span) {
      if (coverage.seen_by[span] == 0) unseen.emplace_back(span, floor.point(span));
    }
    for (const Leg& leg : legs) {
      const Viewpoint& from = leg.from;
      const Rect reach =
          Rect::around(std::array{from.eye.xy(), (from.eye + leg.way).xy()}).grown(from.range());
      LegWatcher watcher(input.level.world, leg);
      for (const auto& [span, feet] : unseen) {
        if (coverage.seen_by[span] > 0 || !reach.holds({feet.xy(), feet.xy()})) continue;
        const std::optional<double> share = first_sight_of(input, floor, span, leg, watcher);
        if (!share) continue;
        const auto step = static_cast<std::uint32_t>(
            std::min(mix(leg.time.low, leg.time.high, *share) / input.time_step,
                     static_cast<double>(input.times.size() - 1)));
        coverage.seen_by[span] = 1;
        if (!coverage.by_observer.empty()) coverage.by_observer[leg.observer][span] = true;
        coverage.watches[span] = {1, step, static_cast<std::uint32_t>(leg.observer), step};
      }
    }
    work.report("looking between the time steps", ++done, tasks);
  });
}

}  // namespace

void add_patrols(const SightInput& input, const Floor& floor, const Work& work,
                 Coverage& coverage) {
  Shift steps = watch_steps(input, floor, 0, input.times.size(), work);
  coverage.watches = std::move(steps.watches);
  for (const std::vector<bool>& ever : steps.ever) {
    for (std::size_t span = 0; span < ever.size(); ++span)
      coverage.seen_by[span] += ever[span] ? 1U : 0U;
  }
  for (std::size_t i = 0; i < coverage.by_observer.size(); ++i) {
    if (!steps.ever[i].empty()) coverage.by_observer[i] = std::move(steps.ever[i]);
  }
  add_span_glimpses(input, floor, work, coverage);
  close_last_gaps(input, floor, work, coverage.watches);
}

}  // namespace hitcheck::sight
