// The input of a ripple scenario.
#pragma once

#include "model/actor.h"
#include "model/level.h"
#include "ripple/sim/surface_mesh.h"
#include "ripple/sim/waves.h"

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

/// Where findings about each setting point: at it, or at the surface if it is left out.
struct SettingPlaces {
  Place slots;
  Place max_progression;
  Place idle_point;
  Place size;
  Place projectiles;
  Place impacts;
};

struct RippleInput {
  Actor surface;
  Shader shader;
  SurfaceMesh surface_mesh{surface.body.shape, shader.size};
  std::vector<Impact> listed;
  std::vector<Projectile> projectiles;
  std::vector<Probe> probes;
  LevelPtr level;
  Glow glow;
  std::vector<double> frames;
  std::vector<double> exports;

  SettingPlaces places;
};

}  // namespace hitcheck::ripple
