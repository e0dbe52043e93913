#include "collider/sim/result.h"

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
  Prober(const Study& study, const Mover& probe) : study_(study), probe_(probe) {}

  double gap(bool to_pieces, double time, double enough = infinity) {
    const RingSector arc = study_.arc_at(time);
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
    for (std::size_t frame = 0; frame < study_.times.size(); ++frame) {
      if (touches(study_.times[frame])) frames.push_back(frame);
    }
    return spells_of(study_.times, frames, touches);
  }

 private:
  const Study& study_;
  const Mover& probe_;
  RingSector built_;
  Compound compound_{Hulls()};
};

ProbeOutcome try_probe(const Study& study, const Mover& probe) {
  constexpr double unresolved = 1e-3;
  Prober prober(study, probe);
  ProbeOutcome outcome{prober.contacts(true), prober.contacts(false)};
  for (const bool phantom : {true, false}) {
    for (const Interval spell : phantom
                                    ? spells_without(outcome.touches_pieces, outcome.touches_arc)
                                    : spells_without(outcome.touches_arc, outcome.touches_pieces)) {
      const auto gap = [&](double time) { return prober.gap(!phantom, time); };
      const double time = worst_time(spell, gap);
      if (gap(time) > unresolved && gap(time) < infinity)
        outcome.disagreements.push_back({phantom, spell, time, gap(time)});
    }
  }
  std::ranges::stable_sort(outcome.disagreements, {}, &Disagreement::time);
  return outcome;
}

}  // namespace

Outcome run_study(const Study& study, int jobs) {
  Outcome outcome{.probes = std::vector<ProbeOutcome>(study.probes.size())};
  RingSector last;
  for (const double time : study.times) {
    const RingSector arc = study.arc_at(time);
    if (std::exchange(last, arc) == arc) continue;
    ++outcome.builds;
    if (arc.outer_gap() > study.arc_at(outcome.worst_time).outer_gap()) outcome.worst_time = time;
    const auto needed = arc.segments_needed(study.tolerance);
    outcome.segments_needed = needed && outcome.segments_needed
                                  ? std::max(needed, outcome.segments_needed)
                                  : std::nullopt;
  }
  parallel_for(study.probes.size(), jobs,
               [&](std::size_t i) { outcome.probes[i] = try_probe(study, study.probes[i]); });
  return outcome;
}

}  // namespace hitcheck::collider
