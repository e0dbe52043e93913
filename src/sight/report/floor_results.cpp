#include "sight/report/floor_results.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck::sight {
namespace {

constexpr Rule blind_spot{"blind-spot", Severity::note};
constexpr Rule player_seen{"player-seen", Severity::note};
constexpr Rule fan_over_tolerance{"fan-over-tolerance", Severity::warning};
constexpr Rule route_through_wall{"route-through-wall", Severity::warning};

/// Steps of 0.1 s add up to such as 0.30000000000000004.
double seconds(double time) {
  return std::round(time * 1e9) / 1e9;
}

Json share_results(const Survey& survey, const Floor& floor, const FloorReport& report,
                   const Share& share) {
  Json result = Json::object({{"floor_area", floor.area(share.spots)}});
  if (survey.observers.empty()) {
    result.add("mean_exposure", report.exposure(floor, share.mean_seen_by));
    return result;
  }
  result.add("seen_area", floor.area(share.seen));
  result.add("seen_fraction", share.seen_fraction());
  if (report.coverage.watches.empty()) return result;
  result.add("ever_seen", share.first.has_value());
  result.add("first_seen", share.first ? seconds(survey.times[share.first->first]) : Json());
  result.add("first_seen_by", share.first ? survey.observers[share.first->first_by].name : Json());
  if (!survey.is_timed()) return result;
  result.add("time_seen_fraction", share.time_seen);
  result.add("longest_unseen", seconds(share.longest_unseen));
  return result;
}

void add_floor(const Survey& survey, const Floor& floor, const FloorReport& report,
               AnalysisOutput& output) {
  Json coverage = share_results(survey, floor, report, report.whole);
  coverage.add("cell", floor.grid.cell);
  coverage.add("storeys", Json::array_of(report.storeys, [&](const Storey& storey) {
                 return Json::object({{"z", Json::array({storey.z.low, storey.z.high})},
                                      {"floor_area", floor.area(storey.spots)}});
               }));
  const std::string floor_area = area_text(floor.area(report.whole.spots));
  if (survey.observers.empty()) {
    output.headline =
        fmt::format("Of {} of floor, a spot can be seen from {} on average.", floor_area,
                    area_text(report.exposure(floor, report.whole.mean_seen_by)));
  } else {
    std::vector<std::size_t> counts(1 + std::ranges::max(report.coverage.seen_by));
    for (const std::uint32_t count : report.coverage.seen_by) ++counts[count];
    coverage.add("area_by_observer_count",
                 Json::array_of(counts, [&](std::size_t count) { return floor.area(count); }));
    coverage.add("blind_spot_count", report.blind_spot_count);
    coverage.add("blind_spots", Json::array_of(report.blind_spots, [](const BlindSpot& spot) {
                   return Json::object({{"area", spot.area}, {"at", to_json(spot.middle)}});
                 }));
    output.headline = fmt::format(
        "{} of {} of floor is {}. {}", percent(report.whole.seen_fraction()), floor_area,
        survey.is_timed() ? fmt::format("seen within {} s", rounded(survey.duration())) : "seen",
        output.headline);
  }
  output.results.add("coverage", std::move(coverage));
  Json zones = Json::object();
  for (std::size_t i = 0; i < survey.zones.size(); ++i)
    zones.add(survey.zones[i].name, share_results(survey, floor, report, report.zones[i]));
  output.results.add("regions", std::move(zones));
  if (report.blind_spots.empty()) return;
  const BlindSpot& largest = report.blind_spots.front();
  output.findings.push_back(make_finding(
      blind_spot, survey.observers.front().place,
      fmt::format("the largest of {} is {}, about {} at height {}",
                  counted(report.blind_spot_count, "blind spot"), area_text(largest.area),
                  point_text(largest.middle.xy()), rounded(largest.middle.z, 0)),
      "If it is not meant as a hiding place, turn or add an observer there."));
}

void add_players(const Survey& survey, const Outcome& outcome, AnalysisOutput& output) {
  Json players = Json::object();
  for (std::size_t i = 0; i < survey.players.size(); ++i) {
    const std::vector<Sighting>& list = outcome.players[i].list;
    const auto sighting_results = [&](const Sighting& one) {
      return Json::object({{"by", survey.observers[one.observer].name},
                           {"from", seconds(one.time.low)},
                           {"to", seconds(one.time.high)},
                           {"at", to_json(one.place)}});
    };
    players.add(survey.players[i].name,
                Json::object({{"ever_seen", !list.empty()},
                              {"first_seen", list.empty() ? Json() : seconds(list[0].time.low)},
                              {"first_seen_by",
                               list.empty() ? Json() : survey.observers[list[0].observer].name},
                              {"time_seen", seconds(outcome.players[i].seconds_seen)},
                              {"sightings", Json::array_of(list, sighting_results)}}));
    if (list.empty()) continue;
    const Observer& observer = survey.observers[list[0].observer];
    output.findings.push_back(
        make_finding(player_seen, observer.place,
                     fmt::format("{} first sees {} after {} s, at {}", quote(observer.name),
                                 quote(survey.players[i].name), rounded(list[0].time.low, 3),
                                 point_text(list[0].place.xy())),
                     "If this route should be safe, add cover there or change the timing."));
  }
  output.results.add("players", std::move(players));
}

void add_trials(const Survey& survey, const AuditPlan& plan, const FanTrials& trials,
                AnalysisOutput& output) {
  const auto worst = [](const WorstCase& one) {
    return Json::object(
        {{"area", one.area}, {"eye", to_json(one.viewpoint.eye)}, {"yaw", one.viewpoint.yaw}});
  };
  Json skipped = Json::object();
  for (const auto& [body, count] : trials.skipped) skipped.add(survey.level.names[body], count);
  output.results.add("audit",
                     Json::object({{"trials", trials.count},
                                   {"worst_leak", worst(trials.leak)},
                                   {"worst_loss", worst(trials.loss)},
                                   {"skipped_actors", skipped},
                                   {"mean_rays", trials.mean_rays},
                                   {"most_rays", trials.most_rays},
                                   {"far_casts_needed", trials.far_casts_needed},
                                   {"edge_threshold_allowed", trials.edge_threshold_allowed}}));
  const WorstCase& most = trials.leak.area > trials.loss.area ? trials.leak : trials.loss;
  if (most.area <= plan.tolerance) return;
  std::string hint = fmt::format(
      "Not even {} far_casts are enough. Lower edge_threshold, or allow more.", most_far_casts);
  if (trials.far_casts_needed) {
    hint = fmt::format(
        "The cone is within it with far_casts {} and edge_threshold {}.{}",
        *trials.far_casts_needed, shortest(trials.edge_threshold_allowed.value_or(0)),
        plan.observer.has_near_sector() ? " The near sector depends on near_casts." : "");
  }
  output.findings.push_back(
      make_finding(fan_over_tolerance, plan.observer.place,
                   fmt::format("over {} trials the fan of {} is wrong by up to {}, at {} facing "
                               "{}°, where {} is allowed",
                               trials.count, quote(plan.observer.name), area_text(most.area),
                               point_text(most.viewpoint.eye.xy()), rounded(most.viewpoint.yaw, 0),
                               area_text(plan.tolerance)),
                   hint));
}

/// Routes are straight lines, with no path finding.
void check_route(const Survey& survey, const Observer& observer, AnalysisOutput& output) {
  for (std::size_t i = 1; observer.route.keys && i < survey.times.size(); ++i) {
    const Vec3 from = observer.at(survey.times[i - 1]).eye;
    const Vec3 way = observer.at(survey.times[i]).eye - from;
    const auto hit = way == Vec3() ? std::nullopt
                                   : survey.level.world.cast({from, normalized(way)}, length(way));
    if (!hit) continue;
    output.findings.push_back(
        make_finding(route_through_wall, observer.place,
                     fmt::format("{} walks through {} at {}", quote(observer.name),
                                 quote(survey.level.names[hit->body]), point_text(from.xy())),
                     "A route runs straight from point to point. Add points that lead round it."));
    return;
  }
}

}  // namespace

void add_survey_results(const Survey& survey, const Outcome& outcome, AnalysisOutput& output) {
  if (survey.is_timed()) output.results.add("duration", seconds(survey.duration()));
  for (const Observer& observer : survey.observers) check_route(survey, observer, output);
  if (survey.audit && outcome.trials) add_trials(survey, *survey.audit, *outcome.trials, output);
  if (survey.floor && outcome.floor) add_floor(survey, *survey.floor, *outcome.floor, output);
  if (!survey.players.empty()) add_players(survey, outcome, output);
}

}  // namespace hitcheck::sight
