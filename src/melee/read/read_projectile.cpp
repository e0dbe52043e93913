#include "melee/read/read_projectile.h"

#include <fmt/core.h>

#include "core/numbers.h"
#include "load/attacks/hit_rules.h"
#include "load/attacks/projectile.h"

namespace hitcheck::melee {
namespace {

struct ProjectileKeys : ObjectKeys {
  ProjectileKeys() : ObjectKeys("shot") {}
  Key<FileRef> blueprint{
      this, "blueprint", takes::file_path(), omissible,
      "A Blueprint with a Projectile Movement component. It gives what is not written here."};
  Key<double> speed{this, "speed", takes::number({.low = 1, .high = 1e6}, "cm/s"),
                    by_default("the Blueprint's"), "How fast it flies."};
  Key<double> radius{this, "radius", takes::centimetres(not_negative),
                     by_default("the Blueprint's"), "Of its sphere."};
  Key<double> length{this, "length", takes::centimetres(not_negative),
                     by_default("the Blueprint's, or 0"),
                     "The sphere is drawn out this far behind it, as for an arrow."};
  Key<bool> swept{this, "swept", takes::boolean(), by_default("the Blueprint's, or false"),
                  "Whether each tick sweeps it from where it was, or only tests where it is."};
  Key<double> range{this, "range", takes::centimetres(positive), by_default("30 m"),
                    "How far it flies."};
};

/// A character that is hit square on, one that is grazed, and a thin wall.
std::vector<Actor> usual_targets(double radius, double range, const Place& place) {
  constexpr double graze = 10;
  const Capsule character{30, default_half_height};
  std::vector<Actor> targets;
  const auto add = [&](const char* name, const Shape& shape, double share, double y) {
    const Body body{shape, {{}, {range * share, y, 0}}};
    targets.push_back({name, body, place});
  };
  add("character", character, 0.4, 0);
  add("edge of a character", character, 0.5, character.radius + radius - graze);
  add("10 cm wall", Box{{5, 100, 100}}, 0.6, 0);
  return targets;
}

}  // namespace

const ObjectKeys& projectile_keys() {
  return keys<ProjectileKeys>();
}

Blow read_projectile(const Loader& loader, const Setting& projectile, double longest_frame) {
  const auto& key = keys<ProjectileKeys>();
  const auto blueprint = key.blueprint.find(projectile);
  const ProjectileClass own =
      blueprint ? read_projectile_class(loader, *blueprint) : ProjectileClass{.swept = false};
  Blow blow{.place = blueprint ? blueprint->place() : projectile.place(),
            .subject = Subject::projectile,
            .findings = own.findings};
  const auto size = [&](const Key<double>& named, std::optional<double> stored) {
    if (stored || !blueprint || named.in(projectile))
      return stored ? named.value_or(projectile, *stored) : named.of(projectile);
    throw InputError(rules::no_attack, blow.place,
                     fmt::format("no asset or constructor gives this projectile a {}", named.name),
                     fmt::format("Give it with --{}.", named.name));
  };
  const double speed = size(key.speed, own.speed);
  const double radius = size(key.radius, own.radius);
  const double range = key.range.value_or(projectile, 3000);
  const auto pose_at = [&](double x) {
    return Pose{{x - key.length.value_or(projectile, own.length), 0, 0}, {x, 0, 0}};
  };
  // It rests for a frame at each end, so that a tick sees it at both.
  blow.strike = {{.detection = Detection::sphere, .radius = radius},
                 std::make_shared<const KeyedSwing>(
                     std::vector<SwingKey>{{0, pose_at(0)}, {range / speed, pose_at(range)}}),
                 {-longest_frame, range / speed + longest_frame}};
  if (key.swept.value_or(projectile, own.swept)) blow.method = swept_flight(blow.strike.hit_box);
  blow.usual_targets = usual_targets(radius, range, blow.place);
  blow.origin = {{"blueprint", blueprint ? blueprint->shown() : ""},
                 {"component", own.component},
                 {"speed", fmt::format("{} cm/s", rounded(speed))}};
  return blow;
}

}  // namespace hitcheck::melee
