#include "sight/sim/part_traits.h"

#include "geometry/trig.h"

namespace hitcheck::sight {
namespace {

void add_samples(const World& world, const Floor& floor, std::span<const SpanId> samples,
                 PartTraits& traits) {
  constexpr int rays = 4;
  constexpr double golden_angle = 137.5;
  const double share = 1 / static_cast<double>(samples.size());
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const Vec3 chest = floor.point(samples[i]) + Vec3{0, 0, 150};
    traits.near_walls += world.body_near(chest, 120) ? share : 0;
    traits.faces_down += floor.spans[samples[i]].faces_down ? share : 0;
    for (int ray = 0; ray < rays; ++ray) {
      const Vec2 way = sincos_degrees(golden_angle * static_cast<double>(i) + 360.0 * ray / rays);
      const auto hit = world.cast({chest, at_height(way, 0)}, infinity);
      traits.enclosed += hit ? share / rays : 0;
      traits.from_behind += hit && hit->is_back ? share / rays : 0;
    }
  }
  traits.from_behind /= std::max(traits.enclosed, 1e-9);
}

}  // namespace

std::vector<PartTraits> traits_of_parts(const World& world, const Floor& floor,
                                        const FloorParts& parts, double least_area) {
  std::vector<PartTraits> traits(parts.sizes.size());
  std::vector<std::vector<SpanId>> samples(traits.size());
  std::vector<std::size_t> passed(traits.size());
  for (SpanId span = 0; span < floor.spans.size(); ++span) {
    const std::uint32_t part = parts.of_span[span];
    if (part == FloorParts::none) continue;
    traits[part].area = floor.area(parts.sizes[part]);
    traits[part].bounds.add(floor.point(span));
    const auto wanted = static_cast<std::size_t>(std::clamp(traits[part].area / 1e4, 8.0, 200.0));
    if (passed[part]++ * wanted >= samples[part].size() * parts.sizes[part])
      samples[part].push_back(span);
  }
  for (std::size_t part = 0; part < traits.size(); ++part) {
    if (traits[part].area >= least_area) add_samples(world, floor, samples[part], traits[part]);
  }
  return traits;
}

}  // namespace hitcheck::sight
