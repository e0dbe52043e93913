#include "sight/sim/coverage.h"

#include <atomic>
#include <mutex>

#include "core/parallel.h"
#include "sight/sim/visible_floor.h"

namespace hitcheck::sight {
namespace {

/// For eyes that do not move: how many see each span and, if asked for, the first of them.
void count_still(const SightInput& input, const Floor& floor, std::span<const Viewpoint> eyes,
                 int jobs, Coverage& coverage, std::vector<std::uint32_t>& first_by) {
  const Sightlines sightlines(input.level.world,
                              input.target_height ? std::span<const Viewpoint>() : eyes, jobs);
  std::mutex adding;
  std::atomic<std::size_t> next = 0;
  parallel_for(static_cast<std::size_t>(jobs), jobs, [&](std::size_t /*worker*/) {
    std::vector<SpanId> seen;
    for (std::size_t eye = next++; eye < eyes.size(); eye = next++) {
      find_visible_floor(sightlines, floor, eyes[eye], input.target_height, seen);
      const std::scoped_lock lock(adding);
      for (const SpanId span : seen) ++coverage.seen_by[span];
      if (first_by.empty()) continue;
      for (const SpanId span : seen)
        first_by[span] = std::min(first_by[span], static_cast<std::uint32_t>(eye));
    }
  });
}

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

/// What the moving observers see in one run of times.
struct Shift {
  std::vector<SpanWatch> watches;
  std::vector<std::vector<bool>> ever;  // By moving observer, then by span.
};

void watch_moving(const SightInput& input, const Floor& floor,
                  std::span<const std::uint32_t> moving, int jobs, Coverage& coverage) {
  std::vector<Viewpoint> eyes;
  for (const double time : input.times) {
    for (const std::uint32_t observer : moving) eyes.push_back(input.observers[observer].at(time));
  }
  const Sightlines sightlines(input.level.world,
                              input.target_height ? std::span<const Viewpoint>() : eyes, jobs);
  const std::size_t spans = floor.spans.size();
  std::vector<Shift> shifts(std::min({static_cast<std::size_t>(jobs == 1 ? 1 : 2 * jobs),
                                      input.times.size(), 1 + 20'000'000 / spans}));
  parallel_for(shifts.size(), jobs, [&](std::size_t index) {
    Shift& shift = shifts[index] = {std::vector<SpanWatch>(spans),
                                    std::vector(moving.size(), std::vector<bool>(spans))};
    std::vector<SpanId> seen;
    for (std::size_t time = index * input.times.size() / shifts.size();
         time < (index + 1) * input.times.size() / shifts.size(); ++time) {
      const auto now = static_cast<std::uint32_t>(time);
      for (std::size_t i = 0; i < moving.size(); ++i) {
        find_visible_floor(sightlines, floor, eyes[time * moving.size() + i], input.target_height,
                           seen);
        for (const SpanId span : seen) {
          join_watch(shift.watches[span], {1, now, moving[i], now});
          shift.ever[i][span] = true;
        }
      }
    }
  });
  constexpr std::size_t block = 4096;
  parallel_for((spans + block - 1) / block, jobs, [&](std::size_t part) {
    for (std::size_t span = part * block; span < std::min((part + 1) * block, spans); ++span) {
      for (const Shift& shift : shifts) join_watch(coverage.watches[span], shift.watches[span]);
      for (std::size_t i = 0; i < moving.size(); ++i) {
        coverage.seen_by[span] += static_cast<std::uint32_t>(
            std::ranges::any_of(shifts, [&](const Shift& shift) { return shift.ever[i][span]; }));
      }
    }
  });
}

}  // namespace

Coverage measure_coverage(const SightInput& input, const Floor& floor, int jobs) {
  const std::size_t spans = floor.spans.size();
  std::vector<Viewpoint> eyes =
      input.sample_eyes(floor, {.far_distance = input.exposure_range}, input.exposure_samples);
  std::vector<std::uint32_t> still;
  std::vector<std::uint32_t> moving;
  for (std::uint32_t i = 0; i < input.observers.size(); ++i) {
    const bool moves = input.is_timed() && input.observers[i].moves();
    (moves ? moving : still).push_back(i);
    if (!moves) eyes.push_back(input.observers[i]);
  }
  Coverage coverage{std::vector<std::uint32_t>(spans), {}, eyes.size() + moving.size()};
  const bool timed = !input.observers.empty() && (input.is_timed() || !input.regions.empty());
  std::vector<std::uint32_t> first_by(timed ? spans : 0, no_span);
  count_still(input, floor, eyes, jobs, coverage, first_by);
  if (!timed) return coverage;

  coverage.watches.resize(spans);
  if (!moving.empty()) watch_moving(input, floor, moving, jobs, coverage);
  const auto times = static_cast<std::uint32_t>(input.times.size());
  for (std::size_t span = 0; span < spans; ++span) {
    if (first_by[span] != no_span)
      coverage.watches[span] = {times, 0, still[first_by[span]], times - 1};
  }
  return coverage;
}

}  // namespace hitcheck::sight
