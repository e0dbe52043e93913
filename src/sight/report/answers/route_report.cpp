#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "geometry/point_text.h"
#include "nav/obstacles.h"
#include "sight/report/answers/answers.h"

namespace hitcheck::sight {
namespace {

using RouteOutcome = FoundRoute::Outcome;

constexpr Rule no_way_through{"no-way-through", Severity::note};
constexpr Rule goal_unreachable{"goal-unreachable", Severity::warning};
constexpr Rule route_unverified{"route-unverified", Severity::warning};

constexpr auto outcome_names = std::to_array<std::string_view>(
    {"", "no_way", "too_far", "seen_at_start", "watched", "unverified"});
constexpr Style way_style{.line = colours::vermilion, .width = 3.5};
constexpr Style crouch_style{.line = colours::purple, .width = 3.5};
constexpr Style wait_style{.fill = colours::paper, .line = colours::vermilion, .width = 2};
constexpr Style end_style{.fill = colours::vermilion, .line = colours::paper};

struct RouteWords {
  const SightInput& input;
  const Intruder& intruder;
  const FoundRoute& found;
  std::string name = quote(intruder.name);
  Vec3 last = found.keys.back().travel.offset;

  [[nodiscard]] std::string watchers() const {
    std::vector<std::string> names(found.closed_by.size());
    std::ranges::transform(found.closed_by, names.begin(),
                           [&](std::size_t i) { return quote(input.observers[i].name); });
    return names.empty() ? "an observer's view" : listed(names, 4);
  }

  [[nodiscard]] std::string tightness() const {
    if (!found.window)
      return fmt::format("It may be over {} s late anywhere.", FoundRoute::widest_considered);
    const auto& [seconds, time, place, closed_by] = *found.window;
    const auto [widest, arrival] = found.most_forgiving;
    return fmt::format(
        "It may be at most {} s late at {}{}.{}", rounded(seconds, 1), point_text(place.xy()),
        closed_by ? ", before " + quote(input.observers[*closed_by].name) + " looks" : "",
        widest > seconds + 0.2
            ? fmt::format(
                  " With the best timing on this path it may be {} s late, and arrives after {} s.",
                  rounded(widest, 1), rounded(arrival, 1))
            : "");
  }

  [[nodiscard]] std::string obstacle() const {
    AgentSettings agent = input.agent;
    agent.radius = intruder.radius;
    const std::vector<Obstacle> found_there =
        obstacles_between(input.level.walked(), agent, last, intruder.ends[1]);
    // Beside a wall there is always too little room, and that is not the cause.
    auto cause = std::ranges::find_if(
        found_there, [](const Obstacle& one) { return one.kind != Obstacle::Kind::narrow; });
    if (cause == found_there.end()) cause = found_there.begin();
    if (cause == found_there.end() || cause->kind == Obstacle::Kind::gap ||
        std::abs(intruder.ends[1].z - last.z) > 2 * agent.max_step + agent.radius)
      return "a ledge, a pit or another storey";
    return (cause->kind == Obstacle::Kind::narrow ? "too narrow a gap at " : "") +
           quote(input.level.names[cause->body]);
  }

  /// Unless it is possible.
  [[nodiscard]] Finding failure() const {
    const std::string grain = fmt::format("in cells of {} and steps of {} s",
                                          length_text(found.cell), shortest(input.time_step));
    switch (found.outcome) {
      case RouteOutcome::no_way:
        return make_finding(
            goal_unreachable, intruder.end_places[1],
            fmt::format(
                "{} cannot walk to its goal even unseen: from {}, {} away, it is stopped by {}",
                name, point_text(last), length_text(found.distance_left), obstacle()),
            "Jumps, ladders and doors that open are not searched. Move the goal, or leave a door's "
            "mesh out of the level.");
      case RouteOutcome::too_far:
        return make_finding(
            goal_unreachable, intruder.place,
            fmt::format("{} cannot get to its goal within {} s", name, rounded(found.duration)),
            R"(Give a longer "duration", or a higher "speed".)");
      case RouteOutcome::seen_at_start:
        return make_finding(no_way_through, intruder.end_places[0],
                            fmt::format("{} is seen at its start by {}", name, watchers()),
                            "Move the start, or add cover there.");
      case RouteOutcome::unverified:
        return make_finding(route_unverified, intruder.place,
                            fmt::format("each route that was found for {} {} is seen between the "
                                        "steps, so it is open whether there is one",
                                        name, grain),
                            R"(Give a smaller "cell" or "time_step".)");
      default:
        return make_finding(
            no_way_through, intruder.place,
            fmt::format("{} has no unseen way within {} s, searched {}: it gets to {}, {} short of "
                        "its goal, where the way is closed by {}",
                        name, rounded(found.duration), grain, point_text(last.xy()),
                        length_text(found.distance_left), watchers()),
            "If there should be a way, add cover there, or give that observer a gap in its watch.");
    }
  }
};

Json keys_json(const FoundRoute& found) {
  return json_array(found.keys, [](const MotionKey& key) {
    return Json::array({key.time, key.travel.offset.x, key.travel.offset.y, key.travel.offset.z});
  });
}

Json route_json(const SightInput& input, const FoundRoute& found) {
  const bool possible = found.outcome == RouteOutcome::possible;
  const auto name_of = [&](std::size_t observer) { return Json(input.observers[observer].name); };
  Json json = Json::object(
      {{"possible", found.outcome == RouteOutcome::unverified ? Json() : Json(possible)},
       {"time", possible ? Json(found.keys.back().time) : Json()},
       {"route", possible ? keys_json(found) : Json()},
       {"resolution", Json::object({{"cell", found.cell},
                                    {"time_step", input.time_step},
                                    {"margin", found.margin},
                                    {"duration", found.duration}})}});
  if (!possible) {
    add_member(json, "cause", outcome_names[static_cast<std::size_t>(found.outcome)]);
    add_member(json, "closest",
               Json::object({{"at", to_json(found.keys.back().travel.offset)},
                             {"distance_left", found.distance_left},
                             {"route", keys_json(found)}}));
    add_member(json, "closed_by", json_array(found.closed_by, name_of));
    return json;
  }
  const FoundRoute::Window window =
      found.window.value_or(FoundRoute::Window{FoundRoute::widest_considered});
  add_member(json, "crouched", json_array(found.crouched, [](Interval time) {
               return Json::array({time.low, time.high});
             }));
  add_member(json, "window", window.seconds);
  add_member(json, "window_at", found.window ? to_json(window.place) : Json());
  add_member(json, "closed_by",
             window.closed_by ? Json::array({name_of(*window.closed_by)}) : Json::array());
  add_member(json, "best_window", found.most_forgiving.first);
  add_member(json, "best_window_time", found.most_forgiving.second);
  add_member(json, "time_over_cells", found.cell_by_cell);
  return json;
}

void add_route_marks(const Intruder& intruder, const FoundRoute& found, FloorScale& scale) {
  constexpr double notable_wait = 0.5;
  const bool possible = found.outcome == RouteOutcome::possible;
  std::vector<FloorMark> waits;
  for (std::size_t i = 1; i < found.keys.size(); ++i) {
    const MotionKey& from = found.keys[i - 1];
    const MotionKey& to = found.keys[i];
    const bool is_low = std::ranges::any_of(
        found.crouched, [&](Interval time) { return time.holds((from.time + to.time) / 2); });
    scale.marks.push_back({{over_feet(from.travel.offset), over_feet(to.travel.offset)},
                           is_low ? crouch_style : way_style});
    if (from.travel.offset == to.travel.offset && to.time - from.time >= notable_wait)
      waits.push_back({{over_feet(to.travel.offset)},
                       wait_style,
                       fmt::format("wait until {} s", rounded(to.time))});
  }
  scale.marks.push_back({{over_feet(intruder.ends[0])}, end_style, "start"});
  scale.marks.push_back(
      {{over_feet(intruder.ends[1])},
       end_style,
       possible ? fmt::format("goal, at {} s", rounded(found.keys.back().time)) : "goal"});
  if (!possible)
    scale.marks.push_back(
        {{over_feet(found.keys.back().travel.offset)}, wait_style, "gets this far"});
  if (found.window)
    scale.marks.push_back({{over_feet(found.window->place)},
                           {.fill = colours::ink},
                           fmt::format("tightest: {} s to spare", rounded(found.window->seconds))});
  std::ranges::move(waits, std::back_inserter(scale.marks));
  scale.mark_legend = {{"Unseen route", Swatch::line, way_style},
                       {"Waits", Swatch::dot, wait_style}};
  if (!found.crouched.empty())
    scale.mark_legend.push_back({"Crouched", Swatch::line, crouch_style});
}

}  // namespace

FloorScale AnswerReport::route(const Intruder& intruder, const FoundRoute& found,
                               const FloorScale& watched, std::size_t index) const {
  const RouteWords words{input, intruder, found};
  output.results["intruders"][intruder.name] = route_json(input, found);
  FloorScale scale = watched;
  scale.file_stem = index == 0 ? "route" : fmt::format("route{}", index + 1);
  scale.title = fmt::format("a way through for {}, and {}", intruder.name, watched.title);
  if (found.outcome == RouteOutcome::possible) {
    scale.answer = fmt::format("{} gets through unseen in {} s. {}", words.name,
                               rounded(found.keys.back().time, 1), words.tightness());
    scale.advice = {
        "To close this way, have an observer watch it at the times shown. To ease it, add cover at "
        "its tightest point."};
  } else {
    const Finding& finding = output.findings.emplace_back(words.failure());
    scale.answer = as_sentence(finding.message);
    scale.advice = {finding.hint};
  }
  add_route_marks(intruder, found, scale);
  return scale;
}

}  // namespace hitcheck::sight
