#include "assets/fbx/layers.h"

#include "core/numbers.h"

namespace hitcheck::fbx {
namespace {

using Blend = Layer::Blend;

double weight_at(const Layer& layer, double time) {
  return std::clamp(layer.weight.at(time).x / 100, 0.0, 1.0);
}

/// A scale at a share of its effect. It keeps its sign.
Vec3 share_of_scale(Vec3 scale, double share) {
  if (share == 0) return {1, 1, 1};
  if (share == 1) return scale;
  const auto power = [&](double factor) {
    const double size = std::abs(factor);
    return std::copysign(
        size <= 1 ? power_of_fraction(size, share) : 1 / power_of_fraction(1 / size, share),
        factor);
  };
  return {power(scale.x), power(scale.y), power(scale.z)};
}

Vec3 lay_over(Vec3 below, const LayerChannel& over, bool is_scale, double time) {
  const Layer& layer = *over.layer;
  const Vec3 value = over.channel.at(time);
  if (layer.blend == Blend::replace) return value;
  const double weight = weight_at(layer, time);
  const double kept = layer.blend == Blend::add ? 1 : 1 - weight;
  return is_scale && layer.multiplies_scale
             ? each_times(share_of_scale(below, kept), share_of_scale(value, weight))
             : below * kept + value * weight;
}

}  // namespace

Vec3 Channel::at(double time) const {
  return {curves[0] ? curves[0]->at(time) : unkeyed.x, curves[1] ? curves[1]->at(time) : unkeyed.y,
          curves[2] ? curves[2]->at(time) : unkeyed.z};
}

Vec3 blended(const TransformChain& rest, const Drive& drive, Term term, double time) {
  Vec3 value = rest.terms[term];
  for (const LayerChannel& over : drive[term])
    value = lay_over(value, over, term == Term::scaling, time);
  return value;
}

Quat blended_rotation(const TransformChain& rest, const Drive& drive, double time) {
  Vec3 angles = rest.terms[Term::rotation];
  for (const LayerChannel& over : drive[Term::rotation]) {
    const Layer& layer = *over.layer;
    if (layer.blend == Blend::replace || !layer.whole_rotations) {
      angles = lay_over(angles, over, false, time);
      continue;
    }
    const Quat below = quat_of_euler(angles, rest.order);
    const Quat own = quat_of_euler(over.channel.at(time), rest.order);
    const double weight = weight_at(layer, time);
    angles = euler_of(
        layer.blend == Blend::add ? below * slerp({}, own, weight) : slerp(below, own, weight),
        rest.order);
  }
  return quat_of_euler(angles, rest.order);
}

}  // namespace hitcheck::fbx
