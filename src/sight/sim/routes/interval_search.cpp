#include "sight/sim/routes/interval_search.h"

#include "nav/distances.h"

namespace hitcheck::sight {
namespace {

using Passed = RouteFloor::Passed;

constexpr double time_to_crouch = 0.25;
constexpr std::uint32_t no_label = 0xFFFFFFFF;

class SearchState {
 public:
  explicit SearchState(const IntervalSearch& search)
      : in_(search),
        floor_(search.floor),
        heads_(floor_.floor.spans.size() * search.safe.size(), no_label) {}

  std::vector<Arrival> run() {
    for (std::size_t stance = floor_.can_stand[floor_.start] ? 0 : 1; stance < in_.safe.size();
         ++stance) {
      const int soon = in_.safe[stance].step_at(in_.reaction) + 1;
      if (in_.safe[stance].first_seen(floor_.start, 0, soon) == soon)
        reach({floor_.start, stance}, no_label);
    }
    std::uint32_t nearest = no_label;
    while (!open_.empty()) {
      const std::uint32_t index = std::get<2>(open_.top());
      open_.pop();
      if (labels_[index].is_outdone) continue;
      if (nearest == no_label ||
          floor_.left[labels_[index].span] < floor_.left[labels_[nearest].span])
        nearest = index;
      if (labels_[index].span == floor_.goal) break;
      expand(index);
    }
    std::vector<Arrival> route;
    for (; nearest != no_label; nearest = labels_[nearest].parent)
      route.push_back(labels_[nearest]);
    std::ranges::reverse(route);
    return route;
  }

 private:
  struct Label : Arrival {
    int seen_from = 0;  // The step that ends its stretch.
    std::uint32_t parent = no_label;
    std::uint32_t sibling = no_label;  // Of the same span and stance.
    bool is_outdone = false;
  };

  /// After this, the goal is too far from the span.
  [[nodiscard]] double last_use(SpanId span) const {
    return in_.latest - floor_.left[span] / in_.speeds[0] + 1e-9;
  }
  [[nodiscard]] int horizon(SpanId span) const {
    return in_.safe[0].step_at(last_use(span) + in_.reaction) + 1;
  }

  /// Whether an earlier arrival can wait there through all of the `times`.
  [[nodiscard]] bool is_served(SpanId span, std::size_t stance, Interval times) const {
    for (std::uint32_t i = heads_[span * in_.safe.size() + stance]; i != no_label;
         i = labels_[i].sibling) {
      if (labels_[i].time <= times.low + 1e-9 &&
          times.high < in_.safe[stance].time_of(labels_[i].seen_from))
        return true;
    }
    return false;
  }

  /// Gives the step that ends the stretch.
  int reach(const Arrival& arrival, std::uint32_t parent) {
    SafeTimes& safe = in_.safe[arrival.stance];
    const int seen_from =
        safe.first_seen(arrival.span, safe.step_at(arrival.time), horizon(arrival.span));
    std::uint32_t* link = &heads_[arrival.span * in_.safe.size() + arrival.stance];
    while (*link != no_label && labels_[*link].seen_from != seen_from)
      link = &labels_[*link].sibling;
    if (*link != no_label && labels_[*link].time <= arrival.time + 1e-9) return seen_from;
    const std::uint32_t sibling = *link == no_label ? no_label : labels_[*link].sibling;
    if (*link != no_label) labels_[*link].is_outdone = true;
    const auto index = *link = static_cast<std::uint32_t>(labels_.size());
    labels_.push_back({arrival, seen_from, parent, sibling});
    // Of two that could arrive at the same microsecond, the one that is further on goes first.
    open_.emplace(std::round(1e6 * (arrival.time + floor_.left[arrival.span] / in_.speeds[0])),
                  -arrival.time, index);
    return seen_from;
  }

  /// The first time from `leaves` on at which the whole move is unseen. Above `last` if none is.
  double first_departure(SafeTimes& safe, std::span<const Passed> way, double duration,
                         double leaves, double last) const {
    for (std::size_t i = 0; i < way.size() && leaves <= last;) {
      const auto& [span, share] = way[i++];
      const int until = safe.step_at(leaves + share.high * duration + in_.reaction) + 1;
      const int seen = safe.first_seen(span, safe.step_at(leaves + share.low * duration), until);
      if (seen == until) continue;
      leaves = safe.time_of(safe.first_unseen(
                   span, seen, std::max(safe.step_at(last + duration) + 2, seen + 1))) -
               share.low * duration;
      i = 0;
    }
    return leaves;
  }

  /// Into each stretch of the move's last span that it can get to. The body has the stance
  /// `seen_as`.
  void try_move(std::uint32_t index, std::span<const Passed> way, double duration,
                std::size_t seen_as, std::size_t stance) {
    const Label from = labels_[index];
    const SpanId to = way.back().span;
    if (seen_as == 0 &&
        !std::ranges::all_of(way, [&](const Passed& one) { return floor_.can_stand[one.span]; }))
      return;
    SafeTimes& safe = in_.safe[seen_as];
    const double last =
        std::min(safe.time_of(from.seen_from) - in_.reaction - 1e-8, last_use(to) - duration);
    if (last < from.time || is_served(to, stance, {from.time + duration, last + duration})) return;
    double leaves = first_departure(safe, way, duration, from.time, last);
    while (leaves <= last) {
      const int seen_from = reach({to, stance, leaves, leaves + duration}, index);
      if (seen_from >= horizon(to)) return;
      leaves = first_departure(safe, way, duration,
                               std::max(safe.time_of(seen_from) - duration, leaves + 1e-6), last);
    }
  }

  void expand(std::uint32_t index) {
    const SpanId span = labels_[index].span;
    const std::size_t stance = labels_[index].stance;
    const auto walk = [&](std::span<const Passed> way) {
      try_move(index, way,
               length(floor_.places[way.back().span] - floor_.places[span]) / in_.speeds[stance],
               stance, stance);
    };
    if (in_.only == nullptr) {
      for_neighbours(
          floor_.floor, span, [&](SpanId next) { return floor_.fits(next); },
          [&](SpanId next) {
            walk(std::array{Passed{span, {0, 0.5}}, Passed{next, {0.5, 1}}});
          });
    } else if (const auto own = in_.only->find(span); own != in_.only->end()) {
      for (const std::vector<Passed>& way : own->second) walk(way);
    }
    if (in_.safe.size() > 1)
      try_move(index, std::array{Passed{span, {0, 1}}}, time_to_crouch, 0, 1 - stance);
  }

  const IntervalSearch& in_;
  const RouteFloor& floor_;
  std::vector<std::uint32_t> heads_;
  std::vector<Label> labels_;
  using Entry = std::tuple<double, double, std::uint32_t>;
  std::priority_queue<Entry, std::vector<Entry>, std::greater<>> open_;
};

}  // namespace

std::vector<Arrival> IntervalSearch::run() const {
  return SearchState(*this).run();
}

}  // namespace hitcheck::sight
