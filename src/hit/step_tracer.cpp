// Every step count tests the ticks' own poses, which settles most members. Of the rest, only those
// that a chord touches can be hit on it, and one contact deep enough settles most counts for them.
#include "hit/step_tracer.h"

#include "physics/convex_distance.h"

namespace hitcheck {

StepTracer::StepTracer(const TargetBatch& batch, const HitBox& hit_box,
                       std::span<const int> step_counts, MemberFlags rough)
    : batch_(batch),
      hit_box_(hit_box),
      counts_(step_counts),
      all_(~CountSet{0} >> (64 - step_counts.size())),
      hits_(batch.size()),
      rough_(std::move(rough)),
      shortest_step_(1.0 / poses_per_tick(std::ranges::max(step_counts))),
      on_chord_(batch.size()),
      deepest_(batch.size()),
      sweeper_(batch, hit_box) {}

void StepTracer::play(const Ticks& ticks) {
  std::ranges::fill(hits_, 0);
  std::ranges::fill(on_chord_, 0);
  std::ranges::fill(sweeper_.ignored(), 0);
  for (const Tick& tick : ticks) test_tick(tick);
  for (std::size_t i = 1; i < ticks.size(); ++i) test_chord(ticks[i - 1], ticks[i]);
}

void StepTracer::test_tick(const Tick& tick) {
  if (is_void(hit_box_, tick.pose)) return;
  const HitVolume volume = volume_at(hit_box_, tick.pose);
  MemberFlags& settled = sweeper_.ignored();
  batch_.gather(volume.bounds(), settled, candidates_);
  batch_.measure(candidates_, volume, tick.time);
  for (std::size_t i = 0; i < candidates_.size; ++i) {
    const bool hit = candidates_.gaps[i] <= touching;
    settled[candidates_.members[i]] = static_cast<std::uint8_t>(hit);
    hits_[candidates_.members[i]] = hit ? all_ : 0;
  }
}

// The game moves its targets once a tick, so every blended pose meets them where they are now.
void StepTracer::test_chord(const Tick& from, const Tick& to) {
  const Chord chord(from.pose, to.pose);
  const std::vector<Contact>& contacts = sweeper_.sweep(
      {chord, chord.own_time(), 0, to.time, blend_bounds(hit_box_, from.pose, to.pose),
       rough_.empty() ? nullptr : &rough_, shortest_step_});
  for (const Contact& contact : contacts) {
    on_chord_[contact.member] = 1;
    deepest_[contact.member] = contact;
  }
  for (std::size_t index = 0; index < counts_.size() && !contacts.empty(); ++index)
    test_steps(chord, to.time, contacts, index);
}

void StepTracer::test_steps(const Chord& chord, double time, std::span<const Contact> contacts,
                            std::size_t index) {
  const CountSet bit = CountSet{1} << index;
  const int poses = poses_per_tick(counts_[index]);
  // The last pose is the tick's own, which has been tested.
  if (poses == 1) return;
  const double stride = volume_speed(hit_box_, chord.velocity_bound(0)) / poses;
  candidates_.clear_for(contacts.size());
  for (const Contact& found : contacts) {
    const Contact& contact = deepest_[found.member];
    const double place = contact.time * poses;
    const double nearest = std::max(std::floor(place + 0.5), 1.0);
    CountSet& hits = hits_[contact.member];
    hits |= contact.gap + std::abs(nearest - place) * stride < -1e-6 ? bit : 0;
    candidates_.add_if((hits & bit) == 0, contact.member, batch_.centre(contact.member));
  }
  for (int step = 1; step < poses && candidates_.size > 0;) {
    const Pose pose = chord.at(1.0 * step / poses);
    const double limit = is_void(hit_box_, pose) ? -infinity : touching;
    batch_.measure(candidates_, volume_at(hit_box_, pose), time, stride);
    double least = infinity;
    candidates_.select(candidates_, [&](std::size_t i) {
      const bool hit = candidates_.gaps[i] <= limit;
      const std::uint32_t member = candidates_.members[i];
      hits_[member] |= hit ? bit : 0;
      if (candidates_.gaps[i] < deepest_[member].gap && hit)
        deepest_[member] = {member, 1.0 * step / poses, candidates_.gaps[i]};
      least = std::min(least, hit ? least : candidates_.gaps[i]);
      return !hit;
    });
    step +=
        stride > 0
            ? static_cast<int>(std::clamp((least - 2 * touching) / stride, 0.0, 1.0 * poses)) + 1
            : poses;
  }
}

}  // namespace hitcheck
