#include "sight/sim/coverage.h"

#include <atomic>
#include <mutex>

#include "core/parallel.h"
#include "sight/sim/visible_floor.h"

namespace hitcheck::sight {
namespace {

/// For eyes that do not move: how many see each spot and, if asked for, the first of them.
void count_still(const Survey& survey, const Floor& floor, std::span<const Viewpoint> eyes,
                 int jobs, Coverage& coverage, std::vector<std::uint32_t>& first_by) {
  const Sightlines sightlines(survey.level.world,
                              survey.target_height ? std::span<const Viewpoint>() : eyes, jobs);
  std::mutex adding;
  std::atomic<std::size_t> next = 0;
  parallel_for(static_cast<std::size_t>(jobs), jobs, [&](std::size_t /*worker*/) {
    std::vector<SpotId> seen;
    for (std::size_t eye = next++; eye < eyes.size(); eye = next++) {
      find_seen_spots(sightlines, floor, eyes[eye], survey.target_height, seen);
      const std::scoped_lock lock(adding);
      for (const SpotId spot : seen) ++coverage.seen_by[spot];
      if (first_by.empty()) continue;
      for (const SpotId spot : seen)
        first_by[spot] = std::min(first_by[spot], static_cast<std::uint32_t>(eye));
    }
  });
}

/// Adds what was seen later, or at the last time again.
void join_watch(SpotWatch& watch, const SpotWatch& later) {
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
  std::vector<SpotWatch> watches;
  std::vector<std::vector<bool>> ever;  // By moving observer, then by spot.
};

void watch_moving(const Survey& survey, const Floor& floor, std::span<const std::uint32_t> moving,
                  int jobs, Coverage& coverage) {
  std::vector<Viewpoint> eyes;
  for (const double time : survey.times) {
    for (const std::uint32_t observer : moving) eyes.push_back(survey.observers[observer].at(time));
  }
  const Sightlines sightlines(survey.level.world,
                              survey.target_height ? std::span<const Viewpoint>() : eyes, jobs);
  const std::size_t spots = floor.spots.size();
  std::vector<Shift> shifts(std::min({static_cast<std::size_t>(jobs == 1 ? 1 : 2 * jobs),
                                      survey.times.size(), 1 + 20'000'000 / spots}));
  parallel_for(shifts.size(), jobs, [&](std::size_t index) {
    Shift& shift = shifts[index] = {std::vector<SpotWatch>(spots),
                                    std::vector(moving.size(), std::vector<bool>(spots))};
    std::vector<SpotId> seen;
    for (std::size_t time = index * survey.times.size() / shifts.size();
         time < (index + 1) * survey.times.size() / shifts.size(); ++time) {
      const auto now = static_cast<std::uint32_t>(time);
      for (std::size_t i = 0; i < moving.size(); ++i) {
        find_seen_spots(sightlines, floor, eyes[time * moving.size() + i], survey.target_height,
                        seen);
        for (const SpotId spot : seen) {
          join_watch(shift.watches[spot], {1, now, moving[i], now});
          shift.ever[i][spot] = true;
        }
      }
    }
  });
  constexpr std::size_t block = 4096;
  parallel_for((spots + block - 1) / block, jobs, [&](std::size_t part) {
    for (std::size_t spot = part * block; spot < std::min((part + 1) * block, spots); ++spot) {
      for (const Shift& shift : shifts) join_watch(coverage.watches[spot], shift.watches[spot]);
      for (std::size_t i = 0; i < moving.size(); ++i) {
        coverage.seen_by[spot] += static_cast<std::uint32_t>(
            std::ranges::any_of(shifts, [&](const Shift& shift) { return shift.ever[i][spot]; }));
      }
    }
  });
}

}  // namespace

Coverage measure_coverage(const Survey& survey, const Floor& floor, int jobs) {
  const std::size_t spots = floor.spots.size();
  std::vector<Viewpoint> eyes =
      survey.sample_eyes(floor, {.far_distance = survey.exposure_range}, survey.exposure_samples);
  std::vector<std::uint32_t> still;
  std::vector<std::uint32_t> moving;
  for (std::uint32_t i = 0; i < survey.observers.size(); ++i) {
    const bool moves = survey.is_timed() && survey.observers[i].moves();
    (moves ? moving : still).push_back(i);
    if (!moves) eyes.push_back(survey.observers[i]);
  }
  Coverage coverage{std::vector<std::uint32_t>(spots), {}, eyes.size() + moving.size()};
  const bool timed = !survey.observers.empty() && (survey.is_timed() || !survey.zones.empty());
  std::vector<std::uint32_t> first_by(timed ? spots : 0, no_spot);
  count_still(survey, floor, eyes, jobs, coverage, first_by);
  if (!timed) return coverage;

  coverage.watches.resize(spots);
  if (!moving.empty()) watch_moving(survey, floor, moving, jobs, coverage);
  const auto times = static_cast<std::uint32_t>(survey.times.size());
  for (std::size_t spot = 0; spot < spots; ++spot) {
    if (first_by[spot] != no_spot)
      coverage.watches[spot] = {times, 0, still[first_by[spot]], times - 1};
  }
  return coverage;
}

}  // namespace hitcheck::sight
