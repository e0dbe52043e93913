// Time of impact by conservative advancement (Mirtich, 1996). With a gap g and a speed of at most
// v, nothing can touch within g / v seconds, so no answer here depends on a sampling rate.
#pragma once

#include <deque>
#include <functional>
#include <optional>

#include "core/findings.h"
#include "hit/hit_volume.h"
#include "hit/target_batch.h"

namespace hitcheck {

/// Centimetres. A nearer pass may count as a contact, which bounds the work that a graze can cost.
inline constexpr double contact_tolerance = 5e-4;

/// Something that a swing may touch: its gap to a volume at a time, and its velocity bound from a
/// time.
struct ImpactTarget {
  std::function<double(const HitVolume&, double)> gap;
  std::function<VelocityBound(double)> velocity_bound = [](double /*time*/) {
    return VelocityBound();
  };
};

struct ImpactResult {
  enum class State {
    separated,   ///< They never touch.
    overlapped,  ///< They touch already at the start.
    hit,
  };
  State state = State::separated;
  double time = 0;  ///< Of the first touch; if they stay apart, the end of the time searched.

  [[nodiscard]] bool touches() const { return state != State::separated; }
};

/// When, within `window`, the volume first touches the target.
ImpactResult time_of_impact(const ImpactTarget& target, const HitBox& hit_box, const Swing& swing,
                            Interval window);

/// The same for one member of a batch.
ImpactResult time_of_impact(const TargetBatch& batch, std::size_t member, const HitBox& hit_box,
                            const Swing& swing, Interval window);

/// False for a swing so fast that following it would take hours.
bool can_follow(const HitBox& hit_box, const Swing& swing, Interval window);
/// Throws InputError, at `place`, for such a swing.
void check_travel(const HitBox& hit_box, const Swing& swing, Interval window, const Place& place);

/// Some time at which a member is touched, and the gap then.
struct Contact {
  std::uint32_t member;
  double time;
  double gap;
};

/// Finds every member that a swing touches. It keeps its memory from one sweep to the next.
class Sweeper {
 public:
  struct Query {
    const Swing& swing;
    Interval time;
    double depth = 0;  ///< By which a member must be entered.
    /// If given, the members stand where they are at that time, and `bounds` holds the swing.
    std::optional<double> frozen_at;
    Aabb bounds;
    /// A member that is flagged here counts as touched once that is not ruled out for a time as
    /// short as `rough_time`. Its contact may then have a gap above 0.
    const MemberFlags* rough = nullptr;
    double rough_time = 0;
  };

  Sweeper(const TargetBatch& batch, const HitBox& hit_box)
      : batch_(batch), hit_box_(hit_box), done_(batch.size()) {}

  /// Members flagged here are not looked for.
  MemberFlags& ignored() { return done_; }

  /// Valid until the next sweep.
  const std::vector<Contact>& sweep(const Query& query);

 private:
  void search(const Query& query, Interval time, double speed);
  void halve(const Query& query, Interval time, double speed, std::size_t level);

  const TargetBatch& batch_;
  const HitBox& hit_box_;
  MemberFlags done_;
  std::deque<Candidates> levels_{1};  // By level of halving.
  std::vector<Contact> contacts_;
};

}  // namespace hitcheck
