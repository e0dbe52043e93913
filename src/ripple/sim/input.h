// The input of a ripple scenario.
#pragma once

#include "ripple/sim/surface_mesh.h"
#include "ripple/sim/waves.h"
#include "scene/level.h"
#include "scene/mover.h"

namespace hitcheck::ripple {

struct Projectile {
  std::string name;
  Place place;
  Vec3 location;
  Vec3 velocity;
  double radius = 0;
  Interval life;
  bool consumed = true;  ///< By its first contact.
};

struct Probe {
  std::string name;
  Vec3 point;
  double time = 0;
};

struct Glow {
  double depth = 0.5;  ///< Metres.
  double strength = 0.3;
  Vec3 view{0, 0, -1};
  std::optional<Vec3> camera;
};

struct RippleInput {
  Setting source;
  Mover surface;
  Shader shader;
  SurfaceMesh surface_mesh{surface.body.shape, shader.size};
  std::vector<Impact> listed;
  std::vector<Projectile> projectiles;
  std::vector<Probe> probes;
  LevelPtr level;
  Glow glow;
  std::vector<double> frames;
  std::vector<double> exports;

  /// That of a key of the scenario, or of the surface if it is left out.
  [[nodiscard]] Place place_of(std::string_view key) const {
    return source.find(key).value_or(source.at("surface")).place();
  }
};

RippleInput read_input(const Loader& loader, const Setting& scenario);

}  // namespace hitcheck::ripple
