// What a game's own map tells beyond its geometry, and an exported mesh does not.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "core/findings.h"
#include "geometry/extent.h"
#include "geometry/polygon.h"
#include "geometry/transform.h"

namespace hitcheck {

struct MapActor {
  std::string label;
  std::string class_name;
  Transform place;
  std::string folder;
  std::vector<std::string> tags;
  Aabb volume;      ///< Of its brush, or of its boxes, spheres and capsules. It may be empty.
  Polygon outline;  ///< Of that, from above.
  bool is_player_start = false;
  std::string start_tag;  ///< A player start's, which games use for its team.
};

/// A placed pawn that has sight.
struct Guard {
  std::string label;
  Vec3 eye;
  double yaw = 0;
  double range = 0;
  double half_angle = 0;  ///< Degrees from the gaze.
  double speed = 0;
  double turn_rate = 0;
  std::string patrol_property;  ///< That its patrol was taken from.
  std::vector<Vec3> patrol;
};

/// Something that may block, and that is not in the level's worlds as the game has it.
struct UnreadPart {
  std::string actor;
  std::string what;   ///< Such as an asset's path.
  std::string cause;  ///< Completes "it ...".
  std::optional<Vec3> place;
  bool has_stand_in = false;  ///< Its simple shapes are used in place of its triangles.
};

struct MapContents {
  Place place;
  std::vector<std::string> levels;  ///< The files of the map and of its sublevels.
  std::vector<MapActor> actors;
  std::vector<Guard> guards;
  std::vector<std::string> pawns_without_sight;  ///< As far as their assets tell.
  std::vector<UnreadPart> unread;
  std::size_t colliding_components = 0;  ///< That block sight, and were read.
  std::vector<Vec3> navmesh_corners;
  std::vector<Vec3> corners_off_floor;
};

}  // namespace hitcheck
