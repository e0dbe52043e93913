#include "hit/tick_checks.h"

#include <cmath>
#include <utility>

namespace hitcheck {
namespace {

int whole_steps(double amount, double step) {
  return static_cast<int>(std::clamp(std::ceil(amount / step - 1e-9), 1.0, 1000.0));
}

int pose_count(const HitBox& hit_box, const TraceMethod& method, const Chord& chord,
               double seconds) {
  switch (method.type) {
    case TraceMethod::Type::fixed_time:
      return whole_steps(seconds, method.amount);
    case TraceMethod::Type::by_distance:
      return whole_steps(chord.velocity_bound(0).linear, method.amount);
    case TraceMethod::Type::sample_animation:
      return method.count;
    default:
      return poses_per_tick(hit_box.steps());
  }
}

void add_points(const TraceMethod& method, const Pose& from, const Pose& to,
                std::vector<HitCheck>& checks) {
  for (int point = 0; point < method.count; ++point) {
    const double along = method.count == 1 ? 1 : 1.0 * point / (method.count - 1);
    const Vec3 start = mix(from.start, from.end, along);
    const Vec3 end = mix(to.start, to.end, along);
    checks.push_back(
        {{Convex::swept_sphere(start, end, method.amount)}, Trace{start, end, method.amount}});
  }
}

void add_pose(const HitBox& hit_box, const Pose& pose, std::vector<HitCheck>& checks) {
  if (is_void(hit_box, pose)) return;
  HitCheck& check = checks.emplace_back(HitCheck{volume_at(hit_box, pose)});
  if (hit_box.detection == Detection::line || hit_box.detection == Detection::sphere)
    check.sweep = {pose.start, pose.end, check.volume.solid.radius};
}

}  // namespace

void checks_of_tick(const HitBox& hit_box, const TraceMethod& method, const Tick* from,
                    const Tick& to, const std::function<Pose(double)>& true_pose,
                    std::vector<HitCheck>& checks) {
  checks.clear();
  const Tick& last = from == nullptr ? to : *from;
  if (method.type == TraceMethod::Type::points) {
    const int samples = from == nullptr ? 1 : method.samples;
    Pose start = last.pose;
    for (int sample = 1; sample <= samples; ++sample) {
      const Pose end =
          sample == samples ? to.pose : true_pose(mix(last.time, to.time, 1.0 * sample / samples));
      add_points(method, std::exchange(start, end), end, checks);
    }
    return;
  }
  const Chord chord(last.pose, to.pose);
  const int poses = from == nullptr ? 1 : pose_count(hit_box, method, chord, to.time - last.time);
  for (int step = 1; step <= poses; ++step) {
    const double share = 1.0 * step / poses;
    add_pose(hit_box,
             method.type == TraceMethod::Type::sample_animation
                 ? true_pose(mix(last.time, to.time, share))
                 : chord.at(share),
             checks);
  }
}

}  // namespace hitcheck
