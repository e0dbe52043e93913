#include "sight/sim/sightings.h"

#include "sight/sim/visible_floor.h"

namespace hitcheck::sight {

Sightings watch_player(const Survey& survey, const Player& player) {
  Sightings sightings;
  std::vector<std::optional<std::size_t>> running(survey.observers.size());
  for (const double time : survey.times) {
    if (!player.route.repeats && time > player.route.period() + 1e-9) break;
    const Vec3 feet = player.route.at(time).start;
    bool seen = false;
    for (std::size_t i = 0; i < running.size(); ++i) {
      const Viewpoint eye = survey.observers[i].at(time);
      if (!sees(survey.level.world, eye, feet, player.height) ||
          blinding_body(survey.level.world, eye)) {
        running[i].reset();
        continue;
      }
      const std::size_t sighting = running[i].value_or(sightings.list.size());
      if (!running[i]) sightings.list.push_back({i, {time, time}, feet});
      running[i] = sighting;
      sightings.list[sighting].time.high = time + survey.time_step;
      seen = true;
    }
    if (seen) sightings.seconds_seen += survey.time_step;
  }
  return sightings;
}

}  // namespace hitcheck::sight
