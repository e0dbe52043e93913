#include "ripple/sim/glow.h"

#include "core/numbers.h"
#include "core/parallel.h"

namespace hitcheck::ripple {

double glow_at(const RippleInput& input, Vec3 point, double time) {
  if (!input.level) return 0;
  const Glow& glow = input.glow;
  const World& world = input.level->world;
  const Vec3 place = input.surface.motion.applied(input.surface.body.transform, time) * point;
  const Vec3 view =
      glow.camera && *glow.camera != place ? normalized(place - *glow.camera) : glow.view;
  const auto behind = world.cast({place, view}, 100 * glow.depth);
  if (!behind || world.solid_at(place)) return 0;
  return power_of_fraction(std::clamp(glow.depth - behind->distance / 100, 0.0, 1.0),
                           1 - glow.strength);
}

GlowBand glow_band(const RippleInput& input, int jobs) {
  const Mesh& mesh = input.surface_mesh.mesh();
  std::vector<GlowBand> faces(mesh.faces.size());
  parallel_for(faces.size(), jobs, [&](std::size_t i) {
    const auto [a, b, c] = mesh.triangle(mesh.faces[i]);
    const double share = length(area_normal({a, b, c})) / 2 / input.surface_mesh.area();
    const int steps = static_cast<int>(std::sqrt(share * 100'000)) + 1;
    // The centres of the steps² equal triangles: a square of cells, folded along its diagonal.
    for (int cell = 0; cell < steps * steps; ++cell) {
      const int row = cell / steps;
      Vec2 at = Vec2{cell % steps + 1 / 3.0, row + 1 / 3.0} / steps;
      if (at.x + at.y > 1) at = Vec2{1, 1} - at;
      const double glow = glow_at(input, a + (b - a) * at.x + (c - a) * at.y, 0);
      faces[i] = {faces[i].share + (glow > 0 ? share / (steps * steps) : 0),
                  std::max(faces[i].peak, glow)};
    }
  });
  GlowBand band;
  for (const GlowBand& face : faces)
    band = {band.share + face.share, std::max(band.peak, face.peak)};
  return band;
}

}  // namespace hitcheck::ripple
