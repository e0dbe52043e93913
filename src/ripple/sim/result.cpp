#include "ripple/sim/result.h"

#include "core/parallel.h"
#include "ripple/sim/contacts.h"

namespace hitcheck::ripple {
namespace {

void follow_slots(const Shader& shader, Outcome& outcome) {
  std::vector<WaveLife>& waves = outcome.waves;
  for (std::size_t k = 0; k < waves.size(); ++k) {
    const auto later = std::span(outcome.impacts).subspan(k + 1);
    const auto while_alive = static_cast<std::size_t>(
        std::ranges::lower_bound(later, waves[k].end - 1e-12, {}, &Impact::time) - later.begin());
    outcome.slots_needed = std::max(outcome.slots_needed, while_alive + 1);
    if (while_alive < shader.slots) continue;
    waves[k].overwritten_at = later[shader.slots - 1].time;
    ++outcome.overwritten;
  }
}

}  // namespace

Outcome run_study(const Study& study, int jobs) {
  const Shader& shader = study.shader;
  const Skin& skin = study.skin;
  Outcome outcome{impacts_of(study, jobs)};
  outcome.waves.resize(outcome.impacts.size());
  std::vector<double> unreached(outcome.impacts.size());
  parallel_for(unreached.size(), jobs, [&](std::size_t k) {
    const Impact& impact = outcome.impacts[k];
    const double farthest = skin.farthest(impact.point);
    outcome.waves[k] = {
        impact, farthest,
        impact.time + std::min(farthest + shader.size, shader.max_progression) / shader.speed};
    unreached[k] = skin.share_beyond(impact.point, shader.max_progression);
  });
  for (std::size_t k = 0; k < unreached.size(); ++k) {
    outcome.progression_needed = std::max(outcome.progression_needed, outcome.waves[k].farthest);
    outcome.unreached = std::max(outcome.unreached, unreached[k]);
  }
  follow_slots(shader, outcome);
  outcome.idle_distance = skin.nearest(shader.idle_point);
  outcome.idle_bump_per_slot = shader.lift(outcome.idle_distance, 0);
  outcome.coarse = skin.is_round() ? 0 : skin.share_with_edge_over(shader.size);
  outcome.size_needed =
      skin.is_round() ? std::min(skin.longest_edge(), shader.size) : skin.longest_edge();
  if (study.level) outcome.glow = glow_band(study, jobs);
  return outcome;
}

}  // namespace hitcheck::ripple
