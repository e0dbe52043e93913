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
        (!share.first || std::pair(watch.first, watch.first_by) <
                             std::pair(share.first->first, share.first->first_by)))
      share.first = watch;
  }
  if (share.spans == 0 && region != nullptr)
    throw InputError(rules::invalid_setting, region->place,
                     "the region " + quote(region->name) + " has no floor in it",
                     "Check its corners and heights, and what the grid keeps.");
  share.mean_seen_by /= static_cast<double>(share.spans);
  share.time_seen /= static_cast<double>(share.spans * input.times.size());
  return share;
}

BlindSpot blind_spot_of(const Floor& floor, std::span<const SpanId> part) {
  Vec3 centroid;
  for (const SpanId span : part)
    centroid = centroid + floor.point(span) / static_cast<double>(part.size());
  return {floor.area(part.size()),
          floor.point(*std::ranges::min_element(
              part, {}, [&](SpanId span) { return length(floor.point(span) - centroid); }))};
}

}  // namespace

FloorSummary summarize_floor(const SightInput& input, const Floor& floor, int jobs) {
  FloorSummary summary{.coverage = measure_coverage(input, floor, jobs),
                       .storeys = storeys_of(floor)};
  summary.whole = share_of(input, floor, summary.coverage, nullptr);
  for (const Region& region : input.regions)
    summary.regions.push_back(share_of(input, floor, summary.coverage, &region));
  if (input.observers.empty()) return summary;
  std::vector<bool> unseen(floor.spans.size());
  for (std::size_t span = 0; span < unseen.size(); ++span)
    unseen[span] = summary.coverage.seen_by[span] == 0;
  const auto parts = connected_parts(floor, unseen);
  summary.blind_spot_count = parts.size();
  for (std::size_t i = 0; i < std::min<std::size_t>(parts.size(), 50); ++i)
    summary.blind_spots.push_back(blind_spot_of(floor, parts[i]));
  return summary;
}

}  // namespace hitcheck::sight
