#include "hit/time_of_impact.h"

#include "physics/convex_distance.h"

namespace hitcheck {
namespace {

/// Centimetres to move on while a line of no length is inside a target.
constexpr double void_stride = 0.1;

/// The speed at which a gap can close, and until when.
VelocityBound closing_bound(const VelocityBound& targets, const HitBox& hit_box, const Swing& swing,
                            double time) {
  const VelocityBound weapon = swing.velocity_bound(time);

  return {volume_speed(hit_box, weapon) + targets.linear, 0,
          std::max(std::min(weapon.until, targets.until), std::nextafter(time, infinity))};
}

}  // namespace

ImpactResult time_of_impact(const TargetBatch& batch, std::size_t member, const HitBox& hit_box,
                            const Swing& swing, Interval window) {
  return time_of_impact(
      {[&](const HitVolume& volume, double time) { return batch.gap(member, volume, time); },
       [&](double time) { return batch.velocity_bound(time); }},
      hit_box, swing, window);
}

ImpactResult time_of_impact(const ImpactTarget& target, const HitBox& hit_box, const Swing& swing,
                            Interval window) {
  ImpactResult result{.time = window.high};
  int sharpenings = 0;
  for (double time = window.low, last_gap = infinity;;) {
    const Pose pose = swing.at(time);
    double gap = target.gap(volume_at(hit_box, pose), time);
    if (is_void(hit_box, pose)) gap = std::max(gap, void_stride);
    // Once within tolerance, a few more steps sharpen the time for as long as the gap closes.
    if (result.touches() && gap >= last_gap) return result;
    if (gap <= contact_tolerance)
      result = {time == window.low ? ImpactResult::State::overlapped : ImpactResult::State::hit,
                time};
    if (gap <= touching || time >= window.high || (result.touches() && ++sharpenings > 40))
      return result;
    last_gap = gap;

    const VelocityBound bound = closing_bound(target.velocity_bound(time), hit_box, swing, time);
    const double next =
        bound.linear > 0 ? std::min(time + gap / bound.linear, bound.until) : bound.until;
    time = std::min(next > time ? next : std::nextafter(time, infinity), window.high);
  }
}

bool can_follow(const HitBox& hit_box, const Swing& swing, Interval window) {
  constexpr double longest = 1e6;
  double travel = 0;
  for (double time = window.low; time < window.high;) {
    const VelocityBound bound = closing_bound({}, hit_box, swing, time);
    travel += bound.linear * (std::min(bound.until, window.high) - time);
    time = bound.until;
  }
  return travel <= longest;
}

void check_travel(const HitBox& hit_box, const Swing& swing, Interval window, const Place& place) {
  if (can_follow(hit_box, swing, window)) return;
  throw InputError(rules::invalid_setting, place,
                   "the hit box may travel more than 10 km in one window, which is the limit",
                   "Check its size, and the swing's angles, offsets and unit.");
}

const std::vector<Contact>& Sweeper::sweep(const Query& query) {
  contacts_.clear();
  for (double time = query.time.low;;) {
    const VelocityBound bound =
        closing_bound(query.frozen_at ? VelocityBound() : batch_.velocity_bound(time), hit_box_,
                      query.swing, time);
    search(query, {time, std::min(bound.until, query.time.high)}, bound.linear);
    if (bound.until > query.time.high) break;
    time = bound.until;
  }
  for (const Contact& contact : contacts_) done_[contact.member] = 0;
  return contacts_;
}

void Sweeper::search(const Query& query, Interval time, double speed) {
  const auto around_middle = [&] {
    return volume_at(hit_box_, query.swing.at(mix(time.low, time.high, 0.5)))
        .bounds()
        .grown(speed * time.size() / 2);
  };
  batch_.gather(query.frozen_at ? query.bounds : around_middle(), done_, levels_.front());
  halve(query, time, speed, 0);
}

// One pose, at the middle of the time, serves the whole batch: it touches some members and is too
// far from others to reach them in that time. The rest go on to each half.
void Sweeper::halve(const Query& query, Interval time, double speed, std::size_t level) {
  Candidates& candidates = levels_[level];
  if (candidates.size == 0) return;
  const double middle = mix(time.low, time.high, 0.5);
  const double reach = speed * time.size() / 2;
  const Pose pose = query.swing.at(middle);
  const bool solid = !is_void(hit_box_, pose);
  batch_.measure(candidates, volume_at(hit_box_, pose), query.frozen_at.value_or(middle),
                 reach + touching, query.depth);
  const bool is_short = query.rough != nullptr && time.size() <= query.rough_time;
  for (std::size_t i = 0; solid && i < candidates.size; ++i) {
    const bool rough = is_short && (*query.rough)[candidates.members[i]] != 0;
    if (candidates.gaps[i] > (rough ? reach : 0) + contact_tolerance) continue;
    done_[candidates.members[i]] = 1;
    contacts_.push_back({candidates.members[i], middle, candidates.gaps[i]});
  }
  if (reach <= (solid ? contact_tolerance / 2 : void_stride) || middle == time.low ||
      middle == time.high)
    return;
  if (levels_.size() == level + 1) levels_.emplace_back();
  levels_[level + 1].pieces = candidates.near;
  for (const Interval half : {Interval{time.low, middle}, Interval{middle, time.high}}) {
    levels_[level + 1].select(candidates, [&](std::size_t i) {
      return static_cast<int>(candidates.gaps[i] <= reach + touching) >
             done_[candidates.members[i]];
    });
    halve(query, half, speed, level + 1);
  }
}

}  // namespace hitcheck
