#include "ripple/sim/result.h"

#include "core/parallel.h"
#include "ripple/sim/contacts.h"

namespace hitcheck::ripple {
namespace {

void follow_slots(const Shader& shader, RippleResult& result) {
  std::vector<WaveLife>& waves = result.waves;
  for (std::size_t k = 0; k < waves.size(); ++k) {
    const auto later = std::span(result.impacts).subspan(k + 1);
    const auto while_alive = static_cast<std::size_t>(
        std::ranges::lower_bound(later, waves[k].end - 1e-12, {}, &Impact::time) - later.begin());
    result.slots_needed = std::max(result.slots_needed, while_alive + 1);
    if (while_alive < shader.slots) continue;
    waves[k].overwritten_at = later[shader.slots - 1].time;
    ++result.overwritten;
  }
}

}  // namespace

RippleResult simulate(const RippleInput& input, int jobs) {
  const Shader& shader = input.shader;
  const SurfaceMesh& surface_mesh = input.surface_mesh;
  RippleResult result{impacts_of(input, jobs)};
  result.waves.resize(result.impacts.size());
  std::vector<double> unreached(result.impacts.size());
  parallel_for(unreached.size(), jobs, [&](std::size_t k) {
    const Impact& impact = result.impacts[k];
    const double farthest = surface_mesh.farthest(impact.point);
    result.waves[k] = {
        impact, farthest,
        impact.time + std::min(farthest + shader.size, shader.max_progression) / shader.speed};
    unreached[k] = surface_mesh.share_beyond(impact.point, shader.max_progression);
  });
  for (std::size_t k = 0; k < unreached.size(); ++k) {
    result.progression_needed = std::max(result.progression_needed, result.waves[k].farthest);
    result.unreached = std::max(result.unreached, unreached[k]);
  }
  follow_slots(shader, result);
  result.idle_distance = surface_mesh.nearest(shader.idle_point);
  result.idle_bump_per_slot = shader.lift(result.idle_distance, 0);
  result.coarse = surface_mesh.is_round() ? 0 : surface_mesh.share_with_edge_over(shader.size);
  result.size_needed = surface_mesh.is_round() ? std::min(surface_mesh.longest_edge(), shader.size)
                                               : surface_mesh.longest_edge();
  if (input.level) result.glow = glow_band(input, jobs);
  return result;
}

}  // namespace hitcheck::ripple
