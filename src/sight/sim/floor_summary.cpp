#include "sight/sim/floor_summary.h"

#include "core/wording.h"

namespace hitcheck::sight {
namespace {

Share share_of(const SightInput& input, const Floor& floor, const Coverage& coverage,
               const Region* region) {
  Share share;
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    if (region != nullptr && !region->holds(floor.point(span))) continue;
    ++share.spans;
    share.seen += coverage.seen_by[span] > 0 ? 1U : 0U;
    share.mean_seen_by += coverage.seen_by[span];
    if (coverage.watches.empty()) continue;
    const SpanWatch& watch = coverage.watches[span];
    share.time_seen += watch.times_seen;
    share.longest_unseen =
        std::max(share.longest_unseen, watch.longest_unseen(input.times.size()) * input.time_step);
    if (watch.times_seen > 0 &&
        (!share.first || std::pair(input.times[watch.first], std::size_t{watch.first_by}) <
                             std::pair(share.first->time, share.first->observer)))
      share.first = {watch.first_by, input.times[watch.first], floor.point(span)};
  }
  if (share.spans == 0 && region != nullptr)
    throw InputError(rules::invalid_setting, region->place,
                     "the region " + quote(region->name) + " has no floor in it",
                     "Check its corners and heights, and what the grid keeps.");
  share.mean_seen_by /= static_cast<double>(share.spans);
  share.time_seen /= static_cast<double>(share.spans * input.times.size());
  return share;
}

Share share_of_region(const SightInput& input, const Floor& floor, const Coverage& coverage,
                      const Region& region) {
  Share share = share_of(input, floor, coverage, &region);
  if (input.regions_have_bodies) {
    // A step's own time is kept, unless the body is seen before the step that came before it.
    const double until = share.first ? share.first->time - input.time_step : infinity;
    if (const auto glimpse = first_glimpse(input, floor, region, until)) share.first = glimpse;
  }
  if (!share.first) share.in_instant_turn = glimpse_in_turn(input, floor, region);
  return share;
}

}  // namespace

FloorSummary summarize_floor(const SightInput& input, const Floor& floor, const Work& work) {
  FloorSummary summary{.coverage = measure_coverage(input, floor, work),
                       .storeys = storeys_of(floor)};
  summary.whole = share_of(input, floor, summary.coverage, nullptr);
  summary.regions.resize(input.regions.size());
  parallel_for(input.regions.size(), work.jobs, [&](std::size_t i) {
    summary.regions[i] = share_of_region(input, floor, summary.coverage, input.regions[i]);
  });
  if (input.observers.empty()) return summary;
  std::vector<bool> unseen(floor.spans.size());
  for (std::size_t span = 0; span < unseen.size(); ++span)
    unseen[span] = summary.coverage.seen_by[span] == 0;
  const FloorParts parts = connected_parts(floor, unseen);
  summary.blind_spot_count = parts.sizes.size();
  summary.blind_spots = largest_parts(floor, parts, 50);
  return summary;
}

}  // namespace hitcheck::sight
