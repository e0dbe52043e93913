#include "collider/sim/result.h"

#include <utility>

#include "collider/sim/true_arc.h"
#include "core/parallel.h"
#include "geometry/time_intervals.h"
#include "physics/compound.h"
#include "physics/convex_distance.h"

namespace hitcheck::collider {
namespace {

/// One probe against the collider, which is rebuilt whenever the arc has changed.
class Prober {
 public:
  Prober(const ColliderInput& input, const Actor& probe) : input_(input), probe_(probe) {}

  double gap(bool to_pieces, double time, double enough = infinity) {
    const RingSector arc = input_.arc_at(time);
    if (to_pieces && arc != built_) {
      built_ = arc;
      compound_ = Compound(hulls_of(arc));
    }
    double least = infinity;
    for (const Convex& piece : convex_pieces(probe_.body_at(time)))
      least = std::min(least, to_pieces ? compound_.distance_to(piece)
                                        : true_distance(arc, piece, std::min(least, enough)));
    return least;
  }

  std::vector<Interval> contacts(bool with_pieces) {
    const auto touches = [&](double time) {
      return gap(with_pieces, time, 2 * touching) <= touching;
    };
    std::vector<std::size_t> frames;
    for (std::size_t frame = 0; frame < input_.times.size(); ++frame) {
      if (touches(input_.times[frame])) frames.push_back(frame);
    }
    return intervals_where(input_.times, frames, touches);
  }

 private:
  const ColliderInput& input_;
  const Actor& probe_;
  RingSector built_;
  Compound compound_{Hulls()};
};

ProbeResult try_probe(const ColliderInput& input, const Actor& probe) {
  constexpr double unresolved = 1e-3;
  Prober prober(input, probe);
  ProbeResult result{prober.contacts(true), prober.contacts(false)};
  for (const bool phantom : {true, false}) {
    for (const Interval interval :
         phantom ? intervals_without(result.touches_pieces, result.touches_arc)
                 : intervals_without(result.touches_arc, result.touches_pieces)) {
      const auto gap = [&](double time) { return prober.gap(!phantom, time); };
      const double time = worst_time(interval, gap);
      if (gap(time) > unresolved && gap(time) < infinity)
        result.disagreements.push_back({phantom, interval, time, gap(time)});
    }
  }
  std::ranges::stable_sort(result.disagreements, {}, &Disagreement::time);
  return result;
}

}  // namespace

ColliderResult simulate(const ColliderInput& input, int jobs) {
  ColliderResult result{.probes = std::vector<ProbeResult>(input.probes.size())};
  RingSector last;
  for (const double time : input.times) {
    const RingSector arc = input.arc_at(time);
    if (std::exchange(last, arc) == arc) continue;
    ++result.builds;
    if (arc.outer_gap() > input.arc_at(result.worst_time).outer_gap()) result.worst_time = time;
    const auto needed = arc.segments_needed(input.tolerance);
    result.segments_needed =
        needed && result.segments_needed ? std::max(needed, result.segments_needed) : std::nullopt;
  }
  parallel_for(input.probes.size(), jobs,
               [&](std::size_t i) { result.probes[i] = try_probe(input, input.probes[i]); });
  return result;
}

}  // namespace hitcheck::collider
