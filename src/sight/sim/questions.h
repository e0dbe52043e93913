// What a level designer asks of a level, beyond what is seen.
#pragma once

#include "sight/sim/observer.h"

namespace hitcheck::sight {

struct Intruder {
  struct Crouch {
    double height = 0;
    double speed = 0;
  };
  std::string name;
  Place place;
  std::array<Vec3, 2> ends;  ///< Its feet at the start, and at the goal.
  std::array<Place, 2> end_places;
  double speed = 0;
  std::optional<double> height;  ///< None if it is looked for in the plane.
  double radius = 0;
  std::optional<Crouch> crouch;
  double reaction = 0;  ///< It must stay unseen even if it is this late at each point.
  std::optional<double> cell;
  std::optional<double> duration;
};

struct Spawn {
  std::string name;
  std::string team;  ///< Empty for one that is against all others.
  Vec3 feet;
  Place place;
};

struct SpawnQuestion {
  std::vector<Spawn> starts;
  double range = 0;
};

struct LineQuestion {
  std::optional<double> range;  ///< Of a weapon.
  std::size_t count = 0;
  Place place;
};

struct CoverQuestion {
  double crouch_height = 0;
  double within = 0;
};

enum class Mounts { walls, walls_and_ceilings, anywhere };

struct CameraQuestion {
  Viewpoint like;
  double height = 0;
  double share = 1;
  std::optional<std::size_t> region;
  Mounts mounts = Mounts::walls_and_ceilings;
  std::vector<Vec3> places;  ///< If there are any, only these are tried.
  bool adds = false;         ///< What the observers see counts as covered.
  Place place;
};

struct Questions {
  std::vector<Intruder> intruders;
  std::optional<SpawnQuestion> spawns;
  std::optional<LineQuestion> lines;
  std::optional<CoverQuestion> cover;
  std::optional<CameraQuestion> cameras;
};

}  // namespace hitcheck::sight
