// The search works on cells and time steps, with a body that is a little too wide. Its route is
// then watched in continuous time, as a player's is. What that still sees is added, and it searches
// again.
#include "sight/sim/routes/find_route.h"

#include "nav/distances.h"
#include "nav/paths.h"
#include "sight/sim/routes/interval_search.h"
#include "sight/sim/sightings.h"

namespace hitcheck::sight {
namespace {

using Outcome = FoundRoute::Outcome;
using Arrivals = std::vector<Arrival>;

// In cells. Half a diagonal covers all places in the body's cell, and as much again those in the
// cells that are seen.
constexpr double narrow_margin = 0.71;
constexpr double wide_margin = 1.5;
constexpr int few_repairs = 2;
constexpr int most_repairs = 24;

/// From each span of a route to the next, and straight to some that come later.
Shortcuts shortcuts_along(const RouteFloor& floor, const Arrivals& route) {
  Shortcuts moves;
  std::vector<SpanId> marks;
  for (std::size_t i = 0; i < route.size(); ++i) {
    const SpanId span = route[i].span;
    if (i + 1 < route.size() && route[i + 1].span != span)
      moves[span].push_back({{span, {0, 0.5}}, {route[i + 1].span, {0.5, 1}}});
    const auto stride = [&](std::size_t to) {
      return floor.floor.point(route[to].span).xy() - floor.floor.point(route[to - 1].span).xy();
    };
    if (i % 8 == 0 || i + 1 == route.size() || route[i + 1].leaves > route[i].time ||
        stride(i) != stride(i + 1))
      marks.push_back(span);
  }
  for (std::size_t from = 0; from + 1 < marks.size(); ++from) {
    for (std::size_t ahead = 1, to = from; to + 1 < marks.size(); ahead += 1 + ahead / 4) {
      to = std::min(from + ahead, marks.size() - 1);
      if (auto way = floor.straight(marks[from], marks[to]); way.size() > 2)
        moves[marks[from]].push_back(std::move(way));
    }
  }
  return moves;
}

class RouteFinder {
 public:
  RouteFinder(const SightInput& input, const Intruder& intruder, double floor_area,
              const Work& work)
      : input_(input),
        intruder_(intruder),
        floor_(route_floor(input, intruder, floor_area, work.jobs)) {
    found_.cell = floor_.floor.grid.cell;
    found_.duration =
        intruder.duration.value_or(walking_time() + std::max(2 * input.duration(), 30.0));
    check_work(
        intruder.place,
        static_cast<double>(floor_.floor.spans.size()) * found_.duration / input.time_step, 2e9,
        "the route's cells and time steps",
        R"(Give the intruder a larger "cell", or the scenario a shorter "duration" or a longer "time_step".)");
    safe_.reserve(2);
    safe_.emplace_back(input, floor_.floor, intruder.height, work.jobs);
    if (intruder.crouch)
      safe_.emplace_back(input, floor_.floor, intruder.crouch->height, work.jobs);
  }

  FoundRoute find() {
    if (!floor_.reaches_goal || walking_time() > 1.1 * found_.duration) {
      found_.outcome = floor_.reaches_goal ? Outcome::too_far : Outcome::no_way;
      found_.keys = {{0, {floor_.places[floor_.reaches_goal ? floor_.start : floor_.goal]}}};
      found_.distance_left = floor_.reaches_goal
                                 ? floor_.left[floor_.start]
                                 : length(intruder_.ends[1] - floor_.places[floor_.goal]);
      return found_;
    }
    // A route that is as early as can be uses up any slack, so a narrow margin may need many
    // repairs. A wide one seldom needs any. With none, a tighter way may be found.
    Outcome outcome = attempt(narrow_margin, few_repairs);
    if (outcome == Outcome::unverified && attempt(wide_margin, most_repairs) == Outcome::possible)
      outcome = Outcome::possible;
    if (outcome == Outcome::unverified) outcome = attempt(narrow_margin, most_repairs);
    if (outcome == Outcome::watched) {
      const Outcome tight = attempt(0, most_repairs);
      outcome = tight == Outcome::unverified ? attempt(narrow_margin, most_repairs) : tight;
    }
    found_.outcome = outcome;
    if (outcome == Outcome::possible) measure_window();
    if (outcome == Outcome::watched) explain_failure();
    return found_;
  }

 private:
  [[nodiscard]] double walking_time() const { return floor_.left[floor_.start] / intruder_.speed; }
  [[nodiscard]] bool arrives(const Arrivals& route) const {
    return !route.empty() && route.back().span == floor_.goal;
  }

  Arrivals search(double latest, double reaction, const Shortcuts* only = nullptr) {
    return IntervalSearch{
        floor_,   safe_,  {intruder_.speed, intruder_.crouch ? intruder_.crouch->speed : 0},
        reaction, latest, only}
        .run();
  }

  /// The delay that is allowed grows, so that no view is worked out for much later than the end.
  void search_floor() {
    // Cutting the corners of a way over cells saves up to 8%.
    const double most = std::max(
        found_.duration, std::min(1.08 * found_.duration, found_.duration + 0.08 * walking_time()));
    for (;; delay_ *= 4) {
      route_ = search(std::min(walking_time() + delay_, most), intruder_.reaction);
      if (route_.empty() || arrives(route_) || walking_time() + delay_ >= most) break;
    }
    if (!arrives(route_)) return;
    found_.cell_by_cell = route_.back().time;
    shortcuts_ = shortcuts_along(floor_, route_);
    // The walk that is left was measured over cells, and so is too long for a shortcut.
    const std::vector<double> over_cells = floor_.left;
    for (double& left : floor_.left) left /= 1.2;
    if (Arrivals cut = search(route_.back().time + 1e-6, intruder_.reaction, &shortcuts_);
        arrives(cut))
      route_ = std::move(cut);
    floor_.left = over_cells;
  }

  void set_keys() {
    found_.keys.clear();
    found_.crouched.clear();
    for (std::size_t i = 0; i < route_.size(); ++i) {
      const Arrival& at = route_[i];
      if (i > 0 && at.leaves > route_[i - 1].time + 1e-9)
        found_.keys.push_back({at.leaves, found_.keys.back().travel});
      found_.keys.push_back({at.time, {floor_.places[at.span]}});
      if (at.stance == 1 && (i == 0 || route_[i - 1].stance == 0))
        found_.crouched.push_back({at.time, at.time});
      if (i > 0 && route_[i - 1].stance == 1)
        found_.crouched.back().high = at.stance == 1 ? at.time : at.leaves;
    }
  }

  [[nodiscard]] Player body(std::vector<MotionKey> keys, bool is_crouched) const {
    return {intruder_.name, Motion(std::move(keys)),
            is_crouched && intruder_.crouch ? intruder_.crouch->height : intruder_.height,
            intruder_.radius, intruder_.place};
  }

  [[nodiscard]] std::vector<Sighting> sightings_on_route() const {
    std::vector<double> changes{0};
    for (const Interval time : found_.crouched)
      changes.insert(changes.end(), {time.low, time.high});
    changes.push_back(found_.keys.back().time);
    std::vector<Sighting> all;
    for (std::size_t i = 0; i + 1 < changes.size(); ++i) {
      if (changes[i + 1] > changes[i])
        std::ranges::copy(
            watch_player(input_, body(found_.keys, i % 2 == 1), {changes[i], changes[i + 1]}).list,
            std::back_inserter(all));
    }
    return all;
  }

  /// The body is widened by `cells`.
  Outcome attempt(double cells, int most) {
    found_.margin = cells * found_.cell;
    for (SafeTimes& safe : safe_)
      safe.set_reach(intruder_.radius + std::max(found_.margin, 1e-6) +
                     (intruder_.radius == 0 && cells > 0 ? found_.cell / 2 : 0));
    for (int repairs = 0; repairs < most; ++repairs) {
      search_floor();
      set_keys();
      if (!arrives(route_) || route_.back().time > found_.duration) return Outcome::watched;
      const std::vector<Sighting> sightings = sightings_on_route();
      if (sightings.empty()) return Outcome::possible;
      for (SafeTimes& safe : safe_) {
        if (repairs == few_repairs && intruder_.radius > 0) safe.look_lower();
        for (const Sighting& sighting : sightings) {
          const SpanId span = span_near(floor_.floor, sighting.place, intruder_.radius + 30, 100);
          if (span != no_span) safe.add_sighting(sighting.observer, sighting.time.low, span);
        }
      }
    }
    return Outcome::unverified;
  }

  /// Those who see a body that stands there, the one who does so longest first.
  [[nodiscard]] std::vector<std::size_t> watchers_of(SpanId span, Interval time,
                                                     double wider = 0) const {
    const Travel there{floor_.places[span]};
    Player waiting = body({{0, there}, {time.low, there}, {time.high, there}}, false);
    waiting.radius += wider;
    std::map<std::size_t, double> seconds;
    for (const Sighting& one : watch_player(input_, waiting, time).list)
      seconds[one.observer] += one.time.size();
    std::vector<std::size_t> watchers;
    watchers.reserve(seconds.size());
    for (const auto& [observer, total] : seconds) watchers.push_back(observer);
    std::ranges::stable_sort(watchers, std::greater(),
                             [&](std::size_t observer) { return seconds.at(observer); });
    return watchers;
  }

  void explain_failure() {
    constexpr double look_ahead = 150;
    if (route_.empty()) found_.keys = {{0, {floor_.places[floor_.start]}}};
    SpanId span = route_.empty() ? floor_.start : route_.back().span;
    const double time = found_.keys.back().time;
    found_.distance_left = floor_.left[span];
    if (route_.empty())
      found_.closed_by = watchers_of(span, {0, input_.time_step + intruder_.reaction});
    found_.outcome = found_.closed_by.empty() ? Outcome::watched : Outcome::seen_at_start;
    while (found_.closed_by.empty() && span != floor_.goal &&
           found_.distance_left - floor_.left[span] < look_ahead) {
      const SpanId here = span;
      for_neighbours(
          floor_.floor, here, [&](SpanId next) { return floor_.fits(next); },
          [&](SpanId next) { span = floor_.left[next] < floor_.left[span] ? next : span; });
      if (span == here) break;
      found_.closed_by = watchers_of(
          span, {time, std::max(std::min(found_.duration, time + 60), time + input_.time_step)});
    }
    if (found_.closed_by.empty() && (arrives(route_) || walking_time() > found_.duration))
      found_.outcome = Outcome::too_far;
  }

  void measure_window() {
    FoundRoute::Window window{FoundRoute::widest_considered};
    SpanId tightest = no_span;
    for (std::size_t i = 1; i < route_.size(); ++i) {
      const Arrival& move = route_[i];
      std::vector<RouteFloor::Passed> way = floor_.straight(route_[i - 1].span, move.span);
      if (way.size() <= 2) way = {{route_[i - 1].span, {0, 0.5}}, {move.span, {0.5, 1}}};
      SafeTimes& safe = safe_[std::min(move.stance, route_[i - 1].stance)];
      for (const auto& [span, share] : way) {
        const double passed = mix(move.leaves, move.time, share.high);
        const double slack =
            safe.time_of(safe.first_seen(span, safe.step_at(passed),
                                         safe.step_at(passed + window.seconds) + 2)) -
            passed;
        if (slack < window.seconds)
          std::tie(window, tightest) = std::pair(
              FoundRoute::Window{std::max(slack, 0.0), passed, floor_.places[span]}, span);
      }
    }
    found_.most_forgiving = {window.seconds, route_.back().time};
    if (tightest == no_span) return;
    const std::vector<std::size_t> watchers =
        watchers_of(tightest, {window.time + window.seconds, window.time + window.seconds + 1},
                    found_.margin + found_.cell);
    if (!watchers.empty()) window.closed_by = watchers.front();
    found_.window = window;
    constexpr double most_delay = 30;
    for (Interval tried{window.seconds, FoundRoute::widest_considered}; tried.size() > 0.1;) {
      const double middle = mix(tried.low, tried.high, 0.5);
      const Arrivals later =
          search(std::min(found_.duration, route_.back().time + most_delay), middle, &shortcuts_);
      (arrives(later) ? tried.low : tried.high) = middle;
      if (arrives(later)) found_.most_forgiving = {middle, later.back().time};
    }
  }

  const SightInput& input_;
  const Intruder& intruder_;
  RouteFloor floor_;
  std::vector<SafeTimes> safe_;
  double delay_ = 3;
  Arrivals route_;
  Shortcuts shortcuts_;
  FoundRoute found_;
};

}  // namespace

FoundRoute find_route(const SightInput& input, const Intruder& intruder, double floor_area,
                      const Work& work) {
  work.report("searching for a way through");
  return RouteFinder(input, intruder, floor_area, work).find();
}

}  // namespace hitcheck::sight
