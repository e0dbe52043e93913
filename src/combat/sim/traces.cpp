#include "combat/sim/traces.h"

namespace hitcheck::combat {

Aiming aim_of(const Fight& fight, const FighterState& self, const Cast& cast) {
  const Shot& shot = self.ability(cast.slot).behaviour.shot;
  const Vec3 facing = self.stance.transform.axes.x;
  const Vec3 apart = fight.fighters[cast.request.aim].location() - self.location();
  if (apart == Vec3()) return {facing, shot.ahead};
  return {shot.aim == Aim::facing ? facing : normalized(apart), length(apart)};
}

TraceHits trace_multi(const Fight& fight, const FighterState& shooter, const Trace& trace) {
  TraceHits met;
  const double whole = length(trace.to - trace.from);
  double open = 1;
  if (fight.setup.level && whole > 0) {
    const auto hit = fight.setup.level->world.cast({trace.from, (trace.to - trace.from) / whole},
                                                   whole + trace.radius);
    met.wall = hit.has_value();
    if (hit) open = std::max(hit->distance - trace.radius, 0.0) / whole;
  }
  const Convex volume = trace.volume(open);
  for (const std::size_t index : fight.around(volume.bounds().footprint())) {
    const FighterState& body = fight.fighters[index];
    if (!body.alive || index == shooter.index || !body.is_touched_by({volume})) continue;
    const double entry = body.is.hurtbox.entry_of(body.stance.transform, trace);
    met.bodies.push_back(
        {index, entry, body.is.hurtbox.enters_weak_point(body.stance.transform, trace, entry)});
  }
  std::ranges::sort(met.bodies, {}, [&](const HitResult& hit) {
    return std::pair(hit.fraction, fight.fighters[hit.body].rank);
  });
  return met;
}

}  // namespace hitcheck::combat
