#include "model/bone_chain.h"

#include "geometry/trig.h"

namespace hitcheck {
namespace {

bool scales_unevenly(const NodeMotion& motion) {
  return std::ranges::any_of(motion.scale.values, [](Vec3 scale) {
    const Vec3 size = absolute(scale);
    return largest_component(size - Vec3{size.x, size.x, size.x}) > 1e-5 * size.x;
  });
}

/// Moves the sizes of the scales into the translations below them, and leaves their signs. That is
/// exact at each key.
void scale_by_axis(std::vector<NodeMotion>& motions) {
  const std::vector<NodeMotion> given = motions;
  for (std::size_t node = 0; node < motions.size(); ++node) {
    const std::span above = std::span(given).subspan(node + 1);
    Track<Vec3>& moves = motions[node].translation;
    for (const NodeMotion& parent : above) {
      if (parent.scale.times.size() <= moves.times.size()) continue;
      moves = {Interpolation::linear, parent.scale.times, {}};
      for (const double time : moves.times)
        moves.values.push_back(given[node].translation.at(time));
    }
    for (std::size_t key = 0; key < moves.times.size(); ++key) {
      for (const NodeMotion& parent : above)
        moves.values[key] = scaled(moves.values[key], absolute(parent.scale.at(moves.times[key])));
    }
    motions[node].scale.interpolation = Interpolation::step;
    for (Vec3& scale : motions[node].scale.values)
      scale = {std::copysign(1.0, scale.x), std::copysign(1.0, scale.y),
               std::copysign(1.0, scale.z)};
  }
}

}  // namespace

std::vector<NodeMotion> motions_above(const Skeleton& skeleton, const Clip& clip,
                                      const Socket& socket, const Placement& mesh) {
  std::vector<NodeMotion> motions;
  for (auto node = socket.node; node; node = skeleton[*node].parent) {
    const auto keyed = clip.motions.find(*node);
    motions.push_back(keyed == clip.motions.end() ? skeleton[*node].rest : keyed->second);
  }
  motions.push_back({Track<Vec3>::constant(mesh.location),
                     Track<Quat>::constant(quat_of(mesh.rotation)),
                     Track<Vec3>::constant(mesh.scale)});
  if (clip.scales_by_axis && std::ranges::any_of(motions, scales_unevenly)) scale_by_axis(motions);
  return motions;
}

BoneChain::BoneChain(std::span<const NodeMotion> motions, Interval time)
    : start_(time.low), last_(std::nextafter(time.high, time.low)) {
  // A track may jump at the end of the time, so its rate is taken from the first half.
  const double span = time.size() / 2;
  const double per_second = span > 0 ? 1 / span : 0;
  for (const NodeMotion& motion : motions) {
    const std::array kinds{motion.translation.interpolation, motion.rotation.interpolation,
                           motion.scale.interpolation};
    Link link{.motion = &motion,
              .curved = std::ranges::count(kinds, Interpolation::cubic) > 0,
              .turns_unevenly = motion.rotation.interpolation == Interpolation::nlerp,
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
    Quat rotation = link.rotation;
    if (link.curved || (link.turns_unevenly && link.half_rate != 0)) {
      // At the stretch's very end the track may jump.
      rotation = link.motion->rotation.at(link.curved ? time : std::min(time, last_));
    } else if (link.half_rate != 0) {
      const Vec2 share = sincos_degrees(link.half_rate * since);
      rotation = link.rotation * share.x + link.across * share.y;
    }
    const Vec3 scale = link.curved ? link.motion->scale.at(time) : link.scale + link.growth * since;
    origin = rotated(rotation, scaled(origin, scale)) +
             (link.curved ? link.motion->translation.at(time)
                          : link.translation + link.velocity * since);
    if (std::min({scale.x, scale.y, scale.z}) < 0) {
      // Seen in a mirror, a turn about each other axis is reversed.
      const Vec3 sign{std::copysign(1.0, scale.x), std::copysign(1.0, scale.y),
                      std::copysign(1.0, scale.z)};
      turn.v = {turn.v.x * sign.y * sign.z, turn.v.y * sign.x * sign.z, turn.v.z * sign.x * sign.y};
      mirror = scaled(mirror, sign);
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
    const TrackBounds turn = link.motion->rotation.bounds_from(start_);
    const double turning = turn.rate;
    const double speed = limits.speed * scale.largest + reach * scale.rate;
    reach *= scale.largest;
    limits.acceleration = limits.acceleration * scale.largest + 2 * limits.speed * scale.rate +
                          turning * (2 * speed + turning * reach) + turn.spin_up * reach;
    limits.speed = speed + turning * reach + move.rate;
    limits.turning += turning;
    limits.spin_up += turn.spin_up;
    reach += move.size;
  }
  limits.speed += limits.turning * length(offset);
  limits.acceleration += (limits.turning * limits.turning + limits.spin_up) * length(offset);
  if (std::ranges::any_of(links_, &Link::curved)) limits.acceleration = infinity;
  return limits;
}

}  // namespace hitcheck
