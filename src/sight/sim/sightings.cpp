#include "sight/sim/sightings.h"

#include "sight/sim/visible_floor.h"

namespace hitcheck::sight {

Sightings watch_player(const SightInput& input, const Player& player) {
  Sightings sightings;
  std::vector<std::optional<std::size_t>> running(input.observers.size());
  for (const double time : input.times) {
    if (!player.route.repeats && time > player.route.duration() + 1e-9) break;
    const Vec3 feet = player.route.at(time).offset;
    bool seen = false;
    for (std::size_t i = 0; i < running.size(); ++i) {
      const Viewpoint eye = input.observers[i].at(time);
      if (!sees(input.level.world, eye, feet, player.height) ||
          blinding_body(input.level.world, eye)) {
        running[i].reset();
        continue;
      }
      const std::size_t sighting = running[i].value_or(sightings.list.size());
      if (!running[i]) sightings.list.push_back({i, {time, time}, feet});
      running[i] = sighting;
      sightings.list[sighting].time.high = time + input.time_step;
      seen = true;
    }
    if (seen) sightings.seconds_seen += input.time_step;
  }
  return sightings;
}

}  // namespace hitcheck::sight
