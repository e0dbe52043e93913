#include "sight/report/floor_results.h"

#include <fmt/core.h>

#include "core/json.h"
#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/point_text.h"
#include "sight/report/storey_plan.h"

namespace hitcheck::sight {
namespace {

constexpr Rule blind_spot{"blind-spot", Severity::note};
constexpr Rule player_seen{"player-seen", Severity::note};
constexpr Rule fan_over_tolerance{"fan-over-tolerance", Severity::warning};
constexpr Rule region_glimpsed{"region-glimpsed", Severity::note};
constexpr Rule turn_takes_no_time{"turn-takes-no-time", Severity::warning};

/// Steps of 0.1 s add up to such as 0.30000000000000004.
double seconds(double time) {
  return std::round(time * 1e9) / 1e9;
}

Json share_results(const SightInput& input, const Floor& floor, const FloorSummary& summary,
                   const Share& share) {
  Json json = Json::object({{"floor_area", floor.area(share.spans)}});
  if (input.observers.empty()) {
    add_member(json, "mean_exposure", summary.exposure(floor, share.mean_seen_by));
    return json;
  }
  add_member(json, "seen_area", floor.area(share.seen));
  add_member(json, "seen_fraction", share.seen_fraction());
  if (summary.coverage.watches.empty()) return json;
  add_member(json, "ever_seen", share.first.has_value());
  add_member(json, "first_seen", share.first ? seconds(share.first->time) : Json());
  add_member(json, "first_seen_by",
             share.first ? input.observers[share.first->observer].name : Json());
  add_member(json, "first_seen_at", share.first ? to_json(share.first->point) : Json());
  if (!input.is_timed()) return json;
  add_member(json, "time_seen_fraction", share.time_seen);
  add_member(json, "longest_unseen", seconds(share.longest_unseen));
  return json;
}

void add_region_findings(const SightInput& input, const Region& region, const Share& share,
                         AnalysisOutput& output) {
  const auto tell = [&](const Glimpse& glimpse, std::string_view sees) {
    return fmt::format(
        "{} {} {} at {}{}", quote(input.observers[glimpse.observer].name), sees, quote(region.name),
        point_text(glimpse.point),
        input.is_timed() ? fmt::format(" after {} s", rounded(glimpse.time, 3)) : "");
  };
  if (share.first && share.seen == 0)
    output.findings.push_back(make_finding(
        region_glimpsed, region.place, tell(*share.first, "sees none of its spots, but a part of"),
        "A region has a body, from its floor up to the target height. Add cover there, or draw the "
        "region in."));
  if (share.in_instant_turn)
    output.findings.push_back(make_finding(
        turn_takes_no_time, input.observers[share.in_instant_turn->observer].place,
        tell(*share.in_instant_turn, "turns at once, but in a turn that took time would see"),
        R"(Give its route the game's "turn_rate".)"));
}

void add_idle_observers(const SightInput& input, const Floor& floor, const Coverage& coverage,
                        Json& results, std::vector<Finding>& findings) {
  constexpr Rule adds_nothing{"observer-adds-nothing", Severity::note};
  Json alone = Json::object();
  for (std::size_t i = 0; i < coverage.by_observer.size(); ++i) {
    std::size_t spans = 0;
    for (SpanId span = 0; span < floor.spans.size(); ++span)
      spans += coverage.seen_by[span] == 1 && coverage.by_observer[i][span] ? 1U : 0U;
    add_member(alone, input.observers[i].name, floor.area(spans));
  }
  const std::vector<std::size_t> idle = idle_observers(input, coverage);
  add_member(results, "seen_by_one_alone", std::move(alone));
  add_member(results, "idle_observers",
             coverage.by_observer.empty() ? Json() : json_array(idle, [&](std::size_t i) {
               return input.observers[i].name;
             }));
  std::vector<std::string> names(idle.size());
  std::ranges::transform(idle, names.begin(),
                         [&](std::size_t i) { return quote(input.observers[i].name); });
  if (!idle.empty())
    findings.push_back(make_finding(
        adds_nothing, input.observers[idle.front()].place,
        fmt::format("others always see all the floor that is seen by {}", listed(names)),
        "Remove each, or turn it toward a blind spot."));
}

void add_floor(const SightInput& input, const MappedFloor& mapped, const FloorSummary& summary,
               AnalysisOutput& output) {
  const Floor& floor = mapped.used;
  Json coverage = share_results(input, floor, summary, summary.whole);
  add_member(coverage, "cell", floor.grid.cell);
  add_member(coverage, "storeys", json_array(summary.storeys, [&](const Storey& storey) {
               return Json::object(
                   {{"name", storey_name(summary.storeys, static_cast<std::size_t>(
                                                              &storey - summary.storeys.data()))},
                    {"z", Json::array({storey.z.low, storey.z.high})},
                    {"floor_area", floor.area(storey.spans)}});
             }));
  add_member(coverage, "left_out_area", floor.area(mapped.left_out.spans.size()));
  add_member(
      coverage, "left_out", json_array(mapped.largest_left_out, [&](const FloorPiece& piece) {
        return Json::object({{"area", piece.area},
                             {"at", to_json(piece.middle)},
                             {"actor", text_or_null(actor_under(input.level, piece.middle))}});
      }));
  const std::string floor_area = area_text(floor.area(summary.whole.spans));
  if (input.observers.empty()) {
    output.headline =
        fmt::format("Of {} of floor, a spot can be seen from {} on average.", floor_area,
                    area_text(summary.exposure(floor, summary.whole.mean_seen_by)));
  } else {
    std::vector<std::size_t> counts(1 + std::ranges::max(summary.coverage.seen_by));
    for (const std::uint32_t count : summary.coverage.seen_by) ++counts[count];
    add_member(coverage, "area_by_observer_count",
               json_array(counts, [&](std::size_t count) { return floor.area(count); }));
    add_idle_observers(input, floor, summary.coverage, coverage, output.findings);
    add_member(coverage, "blind_spot_count", summary.blind_spot_count);
    add_member(coverage, "blind_spots", json_array(summary.blind_spots, [](const FloorPiece& spot) {
                 return Json::object({{"area", spot.area}, {"at", to_json(spot.middle)}});
               }));
    output.headline = fmt::format(
        "{} of {} of floor is {}.{}", percent(summary.whole.seen_fraction()), floor_area,
        input.is_timed() ? fmt::format("seen within {} s", rounded(input.duration())) : "seen",
        // The observers' own areas are cuts at eye height, which 3D only shares with a fan.
        !input.target_height ||
                std::ranges::any_of(input.observers,
                                    [](const Observer& own) { return own.fan.has_value(); })
            ? " " + output.headline
            : "");
  }
  add_member(output.results, "coverage", std::move(coverage));
  Json regions = Json::object();
  for (std::size_t i = 0; i < input.regions.size(); ++i) {
    add_member(regions, input.regions[i].name,
               share_results(input, floor, summary, summary.regions[i]));
    add_region_findings(input, input.regions[i], summary.regions[i], output);
  }
  add_member(output.results, "regions", std::move(regions));
  if (summary.blind_spots.empty()) return;
  const FloorPiece& largest = summary.blind_spots.front();
  output.findings.push_back(make_finding(
      blind_spot, input.observers.front().place,
      fmt::format("the largest of {} is {}, about {} at height {}",
                  counted(summary.blind_spot_count, "blind spot"), area_text(largest.area),
                  point_text(largest.middle.xy()), rounded(largest.middle.z, 0)),
      "If it is not meant as a hiding place, turn or add an observer there."));
}

void add_players(const SightInput& input, const SightResult& result, AnalysisOutput& output) {
  Json players = Json::object();
  for (std::size_t i = 0; i < input.players.size(); ++i) {
    const std::vector<Sighting>& list = result.players[i].list;
    const auto sighting_results = [&](const Sighting& one) {
      return Json::object({{"by", input.observers[one.observer].name},
                           {"from", seconds(one.time.low)},
                           {"to", seconds(one.time.high)},
                           {"at", to_json(one.place)}});
    };
    add_member(players, input.players[i].name,
               Json::object({{"ever_seen", !list.empty()},
                             {"first_seen", list.empty() ? Json() : seconds(list[0].time.low)},
                             {"first_seen_by",
                              list.empty() ? Json() : input.observers[list[0].observer].name},
                             {"time_seen", seconds(result.players[i].seconds_seen)},
                             {"sightings", json_array(list, sighting_results)}}));
    if (list.empty()) continue;
    const Observer& observer = input.observers[list[0].observer];
    output.findings.push_back(
        make_finding(player_seen, observer.place,
                     fmt::format("{} first sees {} after {} s, at {}", quote(observer.name),
                                 quote(input.players[i].name), rounded(list[0].time.low, 3),
                                 point_text(list[0].place.xy())),
                     "If this route should be safe, add cover there or change the timing."));
  }
  add_member(output.results, "players", std::move(players));
}

void add_trials(const SightInput& input, const AuditPlan& plan, const FanTrials& trials,
                AnalysisOutput& output) {
  const auto worst = [](const WorstCase& one) {
    return Json::object(
        {{"area", one.area}, {"eye", to_json(one.viewpoint.eye)}, {"yaw", one.viewpoint.yaw}});
  };
  Json skipped = Json::object();
  for (const auto& [body, count] : trials.skipped)
    add_member(skipped, input.level.names[body], count);
  add_member(output.results, "audit",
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

}  // namespace

void add_floor_results(const SightInput& input, const SightResult& result, AnalysisOutput& output) {
  if (input.is_timed()) add_member(output.results, "duration", seconds(input.duration()));
  if (input.audit && result.trials) add_trials(input, *input.audit, *result.trials, output);
  if (result.floor && result.summary) add_floor(input, *result.floor, *result.summary, output);
  if (!input.players.empty()) add_players(input, result, output);
}

}  // namespace hitcheck::sight
