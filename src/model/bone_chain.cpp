#include "model/bone_chain.h"

#include "geometry/trig.h"

namespace hitcheck {

std::vector<NodeMotion> motions_above(const Skeleton& skeleton, const Clip& clip,
                                      const Socket& socket, const Placement& mesh) {
  std::vector<NodeMotion> motions;
  for (auto node = socket.node; node; node = skeleton[*node].parent) {
    const auto keyed = clip.motions.find(*node);
    motions.push_back(keyed == clip.motions.end() ? skeleton[*node].rest : keyed->second);
  }
  motions.push_back({Track<Vec3>::constant(mesh.location),
                     Track<Quat>::constant(quat_of(axes_of(mesh.rotation))),
                     Track<Vec3>::constant(mesh.scale)});
  return motions;
}

BoneChain::BoneChain(std::span<const NodeMotion> motions, Interval time) : start_(time.low) {
  // A track may jump at the end of the time, so its rate is taken from the first half.
  const double span = time.size() / 2;
  const double per_second = span > 0 ? 1 / span : 0;
  for (const NodeMotion& motion : motions) {
    const std::array kinds{motion.translation.interpolation, motion.rotation.interpolation,
                           motion.scale.interpolation};
    Link link{.motion = &motion,
              .curved = std::ranges::count(kinds, Interpolation::cubic) > 0,
              .translation = motion.translation.at(start_),
              .scale = motion.scale.at(start_),
              .rotation = motion.rotation.at(start_)};
    link.velocity = (motion.translation.at(start_ + span) - link.translation) * per_second;
    link.growth = (motion.scale.at(start_ + span) - link.scale) * per_second;
    const Quat later = motion.rotation.at(start_ + span);
    const double along = dot(link.rotation, later);
    link.across = normalized(later - link.rotation * along) * (along < 0 ? -1 : 1);
    link.half_rate = angle_between(link.rotation, later) / 2 * per_second;
    links_.push_back(link);
  }
}

Transform BoneChain::frame_at(double time) const {
  const double since = time - start_;
  Vec3 origin;
  Quat turn;
  Vec3 mirror{1, 1, 1};
  for (const Link& link : links_) {
    const Vec2 share = link.half_rate == 0 ? Vec2{1, 0} : sincos_degrees(link.half_rate * since);
    const Quat rotation = link.curved ? link.motion->rotation.at(time)
                                      : link.rotation * share.x + link.across * share.y;
    const Vec3 scale = link.curved ? link.motion->scale.at(time) : link.scale + link.growth * since;
    origin = rotated(rotation, {origin.x * scale.x, origin.y * scale.y, origin.z * scale.z}) +
             (link.curved ? link.motion->translation.at(time)
                          : link.translation + link.velocity * since);
    if (std::min({scale.x, scale.y, scale.z}) < 0) {
      // Seen in a mirror, a turn about each other axis is reversed.
      const Vec3 sign{std::copysign(1.0, scale.x), std::copysign(1.0, scale.y),
                      std::copysign(1.0, scale.z)};
      turn.v = {turn.v.x * sign.y * sign.z, turn.v.y * sign.x * sign.z, turn.v.z * sign.x * sign.y};
      mirror = {mirror.x * sign.x, mirror.y * sign.y, mirror.z * sign.z};
    }
    turn = rotation * turn;
  }
  return {axes_of(turn).scaled(mirror), origin};
}

// Each node scales the motion below it, and adds its own turning of the reach below it.
BoneChain::Limits BoneChain::limits(Vec3 offset) const {
  Limits limits;
  double reach = 0;
  for (const Link& link : links_) {
    const TrackBounds move = link.motion->translation.bounds_from(start_);
    const TrackBounds scale = link.motion->scale.bounds_from(start_);
    const double turning = link.motion->rotation.bounds_from(start_).rate;
    const double speed = limits.speed * scale.largest + reach * scale.rate;
    reach *= scale.largest;
    limits.acceleration = limits.acceleration * scale.largest + 2 * limits.speed * scale.rate +
                          turning * (2 * speed + turning * reach);
    limits.speed = speed + turning * reach + move.rate;
    limits.turning += turning;
    reach += move.size;
  }
  limits.speed += limits.turning * length(offset);
  limits.acceleration += limits.turning * limits.turning * length(offset);
  if (std::ranges::any_of(links_, &Link::curved)) limits.acceleration = infinity;
  return limits;
}

}  // namespace hitcheck
