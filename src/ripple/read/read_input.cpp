#include "ripple/read/read_input.h"

#include <fmt/core.h>

#include "load/scenario_keys.h"
#include "load/scene/read_actors.h"
#include "load/scene/read_level.h"

namespace hitcheck::ripple {
namespace {

constexpr Bounds ripple_time{.low = 0, .high = Motion::longest};

struct ImpactKeys : ObjectKeys {
  ImpactKeys() : ObjectKeys("impact") {}
  Key<double> time{this, "time", takes::seconds(ripple_time), required, "When its wave starts."};
  Key<Vec3> point{this, "point", takes::vector(), required, "Where, in the surface's own space."};
};

struct ProjectileKeys : ObjectKeys {
  ProjectileKeys() : ObjectKeys("projectile") {}
  Key<std::string> name{this, "name", takes::text(), required, "Its impacts are listed with it."};
  Key<Vec3> location{this, "location", takes::vector(), required,
                     "Where it is launched, in the world."};
  Key<Vec3> velocity{this, "velocity", takes::vector("cm/s", {.low = -1e6, .high = 1e6}), required,
                     "It flies straight."};
  Key<double> radius{this, "radius", takes::centimetres(not_negative), 0, "It is a sphere."};
  Key<double> time{this, "time", takes::seconds(ripple_time), 0, "When it is launched."};
  Key<double> lifetime{this, "lifetime", takes::seconds(ripple_time), 10, "How long it flies."};
  Key<bool> consumed{
      this, "consumed", takes::boolean(), true,
      "It ends at its first impact. Otherwise it strikes each time that it begins to touch."};
};

struct ProbeKeys : ObjectKeys {
  ProbeKeys() : ObjectKeys("lift_probe") {}
  Key<std::string> name{this, "name", takes::text(), required, "Results are listed by it."};
  Key<Vec3> point{this, "point", takes::vector(), required, "In the surface's own space."};
  Key<double> time{this, "time", takes::seconds(ripple_time), 0, "When it is measured."};
};

struct GlowKeys : ObjectKeys {
  GlowKeys() : ObjectKeys("glow") {}
  Key<double> depth{this, "depth", takes::number({.low = 0, .high = 100, .above_low = true}, "m"),
                    Glow().depth, "How near the level must be for the surface to glow."};
  Key<double> strength{this, "strength", takes::number(zero_to_one), Glow().strength,
                       "How sharply the glow rises."};
  Key<Vec3> view{this, "view", takes::vector({}), Glow().view,
                 "The direction in which the surface is looked at."};
  Key<Vec3> camera{this, "camera", takes::vector(), omissible,
                   "In place of `view`: the point from which it is looked at."};
};

struct RippleKeys : ObjectKeys {
  RippleKeys() : ObjectKeys("ripple", {&keys<ScenarioKeys>()}) {}
  Key<Setting> surface{
      this, "surface", takes::object(moving_actor_keys()), required,
      "What the waves travel over. A box has 8 vertices, and a round shape is meshed finely."};
  Key<double> amplitude{this, "amplitude", takes::centimetres(), required,
                        "Four times the height of a wave's crest."};
  Key<double> size{this, "size", takes::centimetres({.low = 1e-6}), required,
                   "Half the width of a wave."};
  Key<double> speed{this, "speed", takes::number({.low = 1e-6}, "cm/s"), required,
                    "How fast a wave spreads."};
  Key<int> slots{this, "slots", takes::integer({.low = 1, .high = 10000}),
                 static_cast<int>(Shader().slots), "How many waves the shader keeps."};
  Key<double> max_progression{this, "max_progression", takes::centimetres(positive),
                              Shader().max_progression, "How far a wave travels before it ends."};
  Key<Vec3> idle_point{this, "idle_point", takes::vector(), Shader().idle_point,
                       "Where an idle slot keeps its wave."};
  Key<std::vector<Setting>> impacts{this, "impacts",
                                    takes::list_of(takes::object(keys<ImpactKeys>())), omissible,
                                    "Each starts a wave."};
  Key<std::vector<Setting>> projectiles{
      this, "projectiles", takes::list_of(takes::object(keys<ProjectileKeys>())), omissible,
      "Each starts a wave where it strikes the surface."};
  Key<std::vector<Setting>> probes{this, "probes", takes::list_of(takes::object(keys<ProbeKeys>())),
                                   omissible, "Points at which to report the lift and the glow."};
  Key<Setting> level{this, "level", takes::object(level_keys()), omissible,
                     "What the surface glows against."};
  Key<Setting> glow{this, "glow", takes::object(keys<GlowKeys>()), omissible,
                    "How it glows. This needs a level."};
  Key<std::vector<double>> frames{this, "frames",
                                  takes::one_or_more(takes::seconds(ripple_time), 24),
                                  by_default("six over the waves' life"), "The times to draw."};
  Key<std::vector<double>> exports{
      this, "export", takes::one_or_more(takes::seconds(ripple_time), 100), omissible,
      "The times at which to write the displaced mesh, as `surface-0.5s.obj`."};
};

Shader read_shader(const Setting& scenario) {
  const auto& key = keys<RippleKeys>();
  return {key.amplitude.of(scenario),       key.size.of(scenario),
          key.speed.of(scenario),           static_cast<std::size_t>(key.slots.of(scenario)),
          key.max_progression.of(scenario), key.idle_point.of(scenario)};
}

Projectile read_projectile(const Setting& item, UniqueNames& names) {
  const auto& key = keys<ProjectileKeys>();
  const double launch = key.time.of(item);
  return {names.read(key.name.at(item)), item.place(),
          key.location.of(item),         key.velocity.of(item),
          key.radius.of(item),           {launch, launch + key.lifetime.of(item)},
          key.consumed.of(item)};
}

Probe read_probe(const Setting& item, UniqueNames& names) {
  const auto& key = keys<ProbeKeys>();
  return {names.read(key.name.at(item)), key.point.of(item), key.time.of(item)};
}

Glow read_glow(const Setting& setting) {
  const auto& key = keys<GlowKeys>();
  at_most_one_of(setting, {&key.camera, &key.view});
  const Glow glow{key.depth.of(setting), key.strength.of(setting), normalized(key.view.of(setting)),
                  key.camera.find(setting)};
  if (glow.view == Vec3())
    key.view.at(setting).fail("the view has no direction", "Use [0, 0, -1] to look down.");
  return glow;
}

SettingPlaces read_places(const Setting& scenario) {
  const auto& key = keys<RippleKeys>();
  const auto of = [&](const KeyInfo& setting) {
    return setting.in(scenario).value_or(key.surface.at(scenario)).place();
  };
  return {of(key.slots), of(key.max_progression), of(key.idle_point),
          of(key.size),  of(key.projectiles),     of(key.impacts)};
}

}  // namespace

const ObjectKeys& scenario_keys() {
  return keys<RippleKeys>();
}

RippleInput read_input(const Loader& loader, const Setting& scenario) {
  const auto& key = keys<RippleKeys>();
  RippleInput input{read_actors(loader, std::array{key.surface.of(scenario)}).front(),
                    read_shader(scenario)};
  if (input.surface_mesh.area() <= 0)
    key.surface.at(scenario).fail("the surface has no area", "Check its mesh.");
  for (const Setting& item : key.impacts.value_or(scenario))
    input.listed.push_back({keys<ImpactKeys>().time.of(item), keys<ImpactKeys>().point.of(item)});
  UniqueNames projectiles;
  for (const Setting& item : key.projectiles.value_or(scenario))
    input.projectiles.push_back(read_projectile(item, projectiles));
  UniqueNames probes;
  for (const Setting& item : key.probes.value_or(scenario))
    input.probes.push_back(read_probe(item, probes));
  if (const auto level = key.level.find(scenario)) {
    input.level = read_level(loader, *level);
  } else if (const auto glow = key.glow.in(scenario)) {
    glow->fail("there is no level for the surface to glow against", R"(Add a "level".)");
  }
  const std::size_t impacts = input.listed.size() + input.projectiles.size() + input.shader.slots;
  check_work(scenario.place(),
             static_cast<double>(impacts * input.surface_mesh.mesh().faces.size()), 2e10,
             "the impacts and triangles", "Use fewer impacts, or a simpler mesh.");
  input.places = read_places(scenario);
  input.glow = read_glow(key.glow.section(scenario));
  input.frames = key.frames.value_or(scenario);
  input.exports = key.exports.value_or(scenario);
  return input;
}

}  // namespace hitcheck::ripple
