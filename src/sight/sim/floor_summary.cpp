#include "sight/sim/floor_summary.h"

#include "core/wording.h"

namespace hitcheck::sight {
namespace {

Share share_of(const Survey& survey, const Floor& floor, const Coverage& coverage,
               const Zone* zone) {
  Share share;
  for (SpotId spot = 0; spot < floor.spots.size(); ++spot) {
    if (zone != nullptr && !zone->holds(floor.point(spot))) continue;
    ++share.spots;
    share.seen += coverage.seen_by[spot] > 0 ? 1U : 0U;
    share.mean_seen_by += coverage.seen_by[spot];
    if (coverage.watches.empty()) continue;
    const SpotWatch& watch = coverage.watches[spot];
    share.time_seen += watch.times_seen;
    share.longest_unseen = std::max(share.longest_unseen,
                                    watch.longest_unseen(survey.times.size()) * survey.time_step);
    if (watch.times_seen > 0 &&
        (!share.first || std::pair(watch.first, watch.first_by) <
                             std::pair(share.first->first, share.first->first_by)))
      share.first = watch;
  }
  if (share.spots == 0 && zone != nullptr)
    throw InputError(rules::invalid_setting, zone->place,
                     "the region " + quote(zone->name) + " has no floor in it",
                     "Check its corners and heights, and what the grid keeps.");
  share.mean_seen_by /= static_cast<double>(share.spots);
  share.time_seen /= static_cast<double>(share.spots * survey.times.size());
  return share;
}

BlindSpot blind_spot_of(const Floor& floor, std::span<const SpotId> part) {
  Vec3 centroid;
  for (const SpotId spot : part)
    centroid = centroid + floor.point(spot) / static_cast<double>(part.size());
  return {floor.area(part.size()),
          floor.point(*std::ranges::min_element(
              part, {}, [&](SpotId spot) { return length(floor.point(spot) - centroid); }))};
}

}  // namespace

FloorReport report_floor(const Survey& survey, const Floor& floor, int jobs) {
  FloorReport report{.coverage = measure_coverage(survey, floor, jobs),
                     .storeys = storeys_of(floor)};
  report.whole = share_of(survey, floor, report.coverage, nullptr);
  for (const Zone& zone : survey.zones)
    report.zones.push_back(share_of(survey, floor, report.coverage, &zone));
  if (survey.observers.empty()) return report;
  std::vector<bool> unseen(floor.spots.size());
  for (std::size_t spot = 0; spot < unseen.size(); ++spot)
    unseen[spot] = report.coverage.seen_by[spot] == 0;
  const auto parts = connected_parts(floor, unseen);
  report.blind_spot_count = parts.size();
  for (std::size_t i = 0; i < std::min<std::size_t>(parts.size(), 50); ++i)
    report.blind_spots.push_back(blind_spot_of(floor, parts[i]));
  return report;
}

}  // namespace hitcheck::sight
