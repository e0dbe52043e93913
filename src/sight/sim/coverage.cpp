#include "sight/sim/coverage.h"

#include <mutex>

#include "sight/sim/floor_sight.h"
#include "sight/sim/patrol_coverage.h"

namespace hitcheck::sight {
namespace {

/// For eyes that do not move: how many see each span and, if asked for, the first of them.
void count_still(const SightInput& input, const Floor& floor, std::span<const Viewpoint> eyes,
                 std::span<const std::uint32_t> observers, const Work& work, Coverage& coverage,
                 std::vector<std::uint32_t>& first_by) {
  const FloorSight sight(input, floor, eyes, work.jobs);
  const std::size_t workers = std::min(
      {static_cast<std::size_t>(work.jobs), eyes.size(), 1 + 40'000'000 / floor.spans.size()});
  std::mutex adding;
  std::atomic<std::size_t> next = 0;
  parallel_for(workers, work.jobs, [&](std::size_t /*worker*/) {
    std::vector<std::uint32_t> counts(floor.spans.size());
    std::vector<SpanId> seen;
    for (std::size_t eye = next++; eye < eyes.size(); eye = next++) {
      work.report("looking", eye, eyes.size());
      sight.find(eyes[eye], seen);
      for (const SpanId span : seen) ++counts[span];
      for (const SpanId span : coverage.by_observer.empty() ? std::span<SpanId>() : seen)
        coverage.by_observer[observers[eye]][span] = true;
      if (first_by.empty()) continue;
      const std::scoped_lock lock(adding);
      for (const SpanId span : seen)
        first_by[span] = std::min(first_by[span], static_cast<std::uint32_t>(eye));
    }
    const std::scoped_lock lock(adding);
    std::ranges::transform(coverage.seen_by, counts, coverage.seen_by.begin(), std::plus());
  });
}

}  // namespace

Coverage measure_coverage(const SightInput& input, const Floor& floor, const Work& work) {
  const std::size_t spans = floor.spans.size();
  std::vector<Viewpoint> eyes = input.sample_eyes(floor, input.sampled_eye, input.exposure_samples);
  Coverage coverage{
      std::vector<std::uint32_t>(spans), {}, {}, eyes.size() + input.observers.size()};
  if (input.observers.size() * spans <= 1'000'000'000)
    coverage.by_observer.assign(input.observers.size(), std::vector<bool>(spans));
  std::vector<std::uint32_t> still;
  for (std::uint32_t i = 0; i < input.observers.size(); ++i) {
    if (input.is_timed() && input.observers[i].moves()) continue;
    still.push_back(i);
    eyes.push_back(input.observers[i]);
  }
  const bool timed = !input.observers.empty() && (input.is_timed() || !input.regions.empty());
  std::vector<std::uint32_t> first_by(timed ? spans : 0, no_span);
  if (!eyes.empty()) count_still(input, floor, eyes, still, work, coverage, first_by);
  if (!timed) return coverage;
  if (still.size() < input.observers.size()) add_patrols(input, floor, work, coverage);
  coverage.watches.resize(spans);
  const auto times = static_cast<std::uint32_t>(input.times.size());
  for (std::size_t span = 0; span < spans; ++span) {
    if (first_by[span] != no_span)
      coverage.watches[span] = {times, 0, still[first_by[span]], times - 1};
  }
  return coverage;
}

}  // namespace hitcheck::sight
