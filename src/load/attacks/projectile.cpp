#include "load/attacks/projectile.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "core/wording.h"
#include "load/attacks/hit_test.h"

namespace hitcheck {
namespace {

/// In the actor, as it flies along X.
BonePose pose_in_actor(const ActorClass& actor, const ActorComponent& component) {
  BonePose pose;
  const ActorComponent* at = &component;
  for (std::size_t left = actor.components.size(); at != nullptr && left > 0; --left) {
    const BonePose own = relative_pose(at->values);
    if (at->name == actor.root) return BonePose{.scale = own.scale} * pose;
    pose = own * pose;
    at = actor.find(at->parent.empty() ? actor.root : at->parent);
  }
  return pose;
}

void read_size(const ActorClass& actor, const ActorComponent& component, const Shape& shape,
               ProjectileClass& projectile) {
  const BonePose pose = pose_in_actor(actor, component);
  const Vec3 scale = absolute(pose.scale);
  const auto* capsule = std::get_if<Capsule>(&shape);
  if (capsule != nullptr && capsule->half_height == 0) {
    projectile.radius = capsule->radius * std::min({scale.x, scale.y, scale.z});
    return;
  }
  const Vec3 own = capsule != nullptr ? Vec3{capsule->radius, capsule->radius, capsule->half_height}
                                      : std::get<Box>(shape).extent;
  const Vec3 extent = absolute(rotated(pose.rotation, scaled(own, scale)));
  const double radius = std::min({extent.x, extent.y, extent.z});
  projectile.radius = radius;
  projectile.length = 2 * (extent.x - radius);
  projectile.findings.push_back(make_finding(
      rules::attack_guessed, actor.file().place(),
      fmt::format("{} is taken for the capsule inside it, {} long and of radius {}",
                  quote(component.name), length_text(2 * extent.x), length_text(radius)),
      "The game misses no more than this. Try another with --radius."));
}

}  // namespace

ProjectileClass read_projectile_class(const Loader& loader, const FileRef& blueprint) {
  const ActorClassPtr actor = load_actor_class(loader, blueprint);
  const ActorComponent* movement = actor->of_class("ProjectileMovementComponent");
  if (movement == nullptr)
    throw InputError(rules::bad_asset, blueprint.place(),
                     "this Blueprint has no Projectile Movement component",
                     "Give steps a montage, a sequence, a projectile or a project's folder.");
  ProjectileClass projectile;
  blame_asset(blueprint, [&] {
    const double most = member_number(movement->values, "MaxSpeed");
    double speed = member_number(movement->values, "InitialSpeed");
    if (speed <= 0) speed = length(member_vector(movement->values, "Velocity"));
    if (speed > 1) projectile.speed = most > 0 ? std::min(speed, most) : speed;
    const ActorComponent* body = actor->find(actor->root);
    for (const ActorComponent& other : actor->components) {
      if (body == nullptr || (!body->collision_shape() && other.collision_shape())) body = &other;
    }
    const auto shape = body->collision_shape();
    if (!shape) return;
    projectile.component = body->name;
    projectile.swept = member_flag(movement->values, "bSweepCollision", true) &&
                       (body->name == actor->root || actor->root.empty());
    if (body->is_known || body->has_size()) read_size(*actor, *body, *shape, projectile);
  });
  return projectile;
}

}  // namespace hitcheck
