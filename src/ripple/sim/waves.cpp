#include "ripple/sim/waves.h"

namespace hitcheck::ripple {

double Shader::lift(double distance, double progression) const {
  const double u = std::clamp((distance - (progression - size)) / (2 * size), 0.0, 1.0);
  const double h = u * u * (3 - 2 * u);
  return amplitude * h * (1 - h);
}

Waves::Waves(const Shader& shader, std::span<const Impact> impacts, double time) : shader_(shader) {
  const auto begun = static_cast<std::size_t>(
      std::ranges::upper_bound(impacts, time, {}, &Impact::time) - impacts.begin());
  for (const Impact& impact : impacts.first(begun).last(std::min(begun, shader.slots))) {
    const double progression = shader.speed * (time - impact.time);
    if (progression < shader.max_progression) running_.push_back({impact.point, progression});
  }
}

double Waves::lift_at(Vec3 point) const {
  double sum = static_cast<double>(shader_.slots - running_.size()) *
               shader_.lift(length(point - shader_.idle_point), 0);
  for (const Wave& wave : running_)
    sum += shader_.lift(length(point - wave.point), wave.progression);
  return sum;
}

}  // namespace hitcheck::ripple
