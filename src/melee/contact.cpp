// Conservative advancement (Mirtich, 1996): with a gap g and a speed of at most v, nothing can
// touch for g / v seconds, so time may jump that far.
#include "melee/contact.h"

#include "physics/convex_distance.h"

namespace hitcheck::melee {

std::optional<double> first_contact(const Probe& probe, const Swing& swing, Interval window,
                                    double depth) {
  constexpr double void_stride = 0.1;  // Centimetres, while a line of no length is in the target.
  std::optional<double> contact;
  int sharpenings = 0;
  for (double time = window.low, last_gap = infinity;;) {
    const Pose pose = swing.at(time);
    double gap = probe.gap(pose, depth);
    if (is_void(probe.hit_box(), pose)) gap = std::max(gap, void_stride);
    // Once within tolerance, a few more steps sharpen the time for as long as the gap closes.
    if (contact && gap >= last_gap) return contact;
    if (gap <= contact_tolerance) contact = time;
    if (gap <= touching || time >= window.high || (contact && ++sharpenings > 40)) return contact;
    last_gap = gap;

    const Pace pace = swing.pace_from(time);
    const double speed = probe.speed(pace);
    const double next = speed > 0 ? std::min(time + gap / speed, pace.until) : pace.until;
    time = std::min(next > time ? next : std::nextafter(time, infinity), window.high);
  }
}

}  // namespace hitcheck::melee
