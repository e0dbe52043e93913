#include "melee/report/wording.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"

namespace hitcheck::melee {

std::string steps_text(int steps) {
  return steps == 0 ? "interpolation off" : counted(static_cast<std::size_t>(steps), "step");
}

std::string method_text(const TraceMethod& method) {
  const auto count = static_cast<std::size_t>(method.count);
  switch (method.type) {
    case TraceMethod::Type::points:
      return fmt::format(
          "{} of radius {}{}", count == 1 ? "a swept sphere" : counted(count, "swept point"),
          rounded(method.amount),
          method.samples > 1 ? fmt::format(" through {} true poses a tick", method.samples) : "");
    case TraceMethod::Type::fixed_time:
      return fmt::format("a step every {} ms", rounded(1000 * method.amount));
    case TraceMethod::Type::by_distance:
      return fmt::format("a step every {} cm", rounded(method.amount));
    case TraceMethod::Type::sample_animation:
      return counted(count, "true pose") + " a tick";
    default:
      return steps_text(method.count);
  }
}

std::string hit_box_text(const HitBox& hit_box) {
  if (hit_box.shape) return "a shape";
  switch (hit_box.detection) {
    case Detection::line:
      return "a line";
    case Detection::sphere:
      return "a sphere of radius " + rounded(hit_box.radius);
    case Detection::capsule:
      return fmt::format("a capsule of radius {} and half height {}", rounded(hit_box.radius),
                         rounded(hit_box.half_height));
    default:
      return fmt::format("a box of extent ({}, {}, {})", rounded(hit_box.extent.x),
                         rounded(hit_box.extent.y), rounded(hit_box.extent.z));
  }
}

std::string window_text(const MeleeInput& input, Interval window) {
  return fmt::format("{} to {} s", rounded(window.low * input.play_rate, 4),
                     rounded(window.high * input.play_rate, 4));
}

std::string cost_text(const MeleeInput& input, double checks) {
  const std::string count = rounded(checks, 0);
  return fmt::format("{} trace{} a {}", count, count == "1" ? "" : "s",
                     input.subject == Subject::projectile ? "shot" : "swing");
}

std::string missed_text(const MeleeInput& input, const Summary& summary) {
  std::string share =
      percent(summary.missed) + (input.subject == Subject::projectile ? " of shots" : " of swings");
  if (input.judges_mean() || summary.missed == 0 || !summary.worst_target) return share;
  return share + " at " + input.describe(*summary.worst_target);
}

}  // namespace hitcheck::melee
