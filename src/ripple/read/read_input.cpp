#include "ripple/read/read_input.h"

#include <fmt/core.h>

#include "load/scene/read_level.h"
#include "load/scene/read_motion.h"
#include "load/scene/read_placement.h"

namespace hitcheck::ripple {
namespace {

constexpr Bounds ripple_time{.low = 0, .high = 86400};

Shader read_shader(const Setting& scenario) {
  Shader shader{scenario.at("amplitude").number(), scenario.at("size").number({.low = 1e-6}),
                scenario.at("speed").number({.low = 1e-6})};
  shader.slots =
      static_cast<std::size_t>(scenario.integer_or("slots", 7, {.low = 1, .high = 10000}));
  shader.max_progression = scenario.number_or("max_progression", shader.max_progression, positive);
  shader.idle_point = read_vector_or(scenario, "idle_point", shader.idle_point);
  return shader;
}

Projectile read_projectile(const Setting& item, UniqueNames& names) {
  item.allow({"name", "location", "velocity", "radius", "time", "lifetime", "consumed"});
  const double launch = item.number_or("time", 0, ripple_time);
  return {names.read(item),
          item.place(),
          read_vector(item.at("location")),
          read_vector(item.at("velocity"), {.low = -1e6, .high = 1e6}),
          item.number_or("radius", 0, not_negative),
          {launch, launch + item.number_or("lifetime", 10, ripple_time)},
          item.boolean_or("consumed", true)};
}

Glow read_glow(const Setting& setting) {
  setting.allow({"depth", "strength", "view", "camera"});
  Glow glow;
  glow.depth = setting.number_or("depth", glow.depth, {.low = 0, .high = 100, .above_low = true});
  glow.strength = setting.number_or("strength", glow.strength, zero_to_one);
  if (setting.find("camera")) glow.camera = read_vector(setting.one_of({"camera", "view"}));
  glow.view = normalized(read_vector_or(setting, "view", glow.view));
  if (glow.view == Vec3())
    setting.at("view").fail("the view has no direction", "Use [0, 0, -1] to look down.");
  return glow;
}

std::vector<double> read_times(const Setting& scenario, std::string_view key, std::size_t most) {
  std::vector<double> times;
  const auto setting = scenario.find(key);
  if (!setting) return times;
  for (const Setting& time : setting->one_or_more()) times.push_back(time.number(ripple_time));
  if (times.size() > most)
    setting->fail(fmt::format("there are {} times here, and the limit is {}", times.size(), most),
                  "List fewer.");
  return times;
}

}  // namespace

RippleInput read_input(const Loader& loader, const Setting& scenario) {
  RippleInput input{read_moving_actors(loader, std::array{scenario.at("surface")}).front(),
                    read_shader(scenario)};
  if (input.surface_mesh.area() <= 0)
    scenario.at("surface").fail("the surface has no area", "Check its mesh.");
  for (const Setting& item : scenario.items_of("impacts")) {
    item.allow({"time", "point"});
    input.listed.push_back({item.at("time").number(ripple_time), read_vector(item.at("point"))});
  }
  UniqueNames projectiles;
  for (const Setting& item : scenario.items_of("projectiles"))
    input.projectiles.push_back(read_projectile(item, projectiles));
  UniqueNames probes;
  for (const Setting& item : scenario.items_of("probes")) {
    item.allow({"name", "point", "time"});
    input.probes.push_back(
        {probes.read(item), read_vector(item.at("point")), item.number_or("time", 0, ripple_time)});
  }
  if (const auto level = scenario.find("level")) {
    input.level = read_level(loader, *level);
  } else if (const auto glow = scenario.find("glow")) {
    glow->fail("there is no level for the surface to glow against", R"(Add a "level".)");
  }
  const std::size_t impacts = input.listed.size() + input.projectiles.size() + input.shader.slots;
  check_work(scenario.place(),
             static_cast<double>(impacts * input.surface_mesh.mesh().faces.size()), 2e10,
             "the impacts and triangles", "Use fewer impacts, or a simpler mesh.");
  const auto place_of = [&](std::string_view key) {
    return scenario.find(key).value_or(scenario.at("surface")).place();
  };
  input.places = {place_of("slots"), place_of("max_progression"), place_of("idle_point"),
                  place_of("size"),  place_of("projectiles"),     place_of("impacts")};
  input.glow = read_glow(scenario.section("glow"));
  input.frames = read_times(scenario, "frames", 24);
  input.exports = read_times(scenario, "export", 100);
  return input;
}

}  // namespace hitcheck::ripple
