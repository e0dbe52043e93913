// The question that a sight scenario asks.
#pragma once

#include "geometry/polygon.h"
#include "model/level.h"
#include "nav/agent.h"
#include "nav/floor.h"
#include "sight/sim/observer.h"
#include "sight/sim/questions.h"

namespace hitcheck::sight {

/// About the top of a character that stands.
inline constexpr double default_target_height = 170;

/// A named part of the floor.
struct Region {
  std::string name;
  Place place;
  Polygon outline;
  Interval z{-infinity, infinity};

  [[nodiscard]] bool holds(Vec3 point) const {
    return point.z >= z.low && point.z <= z.high && contains(outline, point.xy());
  }
};

struct Player {
  std::string name;
  Motion route;                  ///< Of the feet.
  std::optional<double> height;  ///< None if it is looked for in the plane.
  double radius = 0;
  Place place;
};

struct AuditPlan {
  Observer observer;
  FanSettings fan;
  int positions = 0;
  int headings = 0;
  double tolerance = 0;  ///< Square centimetres, leaked or lost.
};

inline constexpr Rule floor_left_out{"floor-left-out", Severity::note};

/// What to do about a level with no floor. In a map, what could not be read comes before `usual`.
std::string no_floor_hint(const Level& level, std::string usual);

inline constexpr const char* empty_level_message = "the level is empty, so it has no floor";

/// Which floor to map.
struct FloorRequest {
  enum class Keep { all, from_start, from_observers };

  Grid grid;
  Grid walking_grid;  ///< Over the same area.
  std::optional<Interval> heights;
  /// With no observer on the floor, `from_observers` keeps its main part.
  Keep keep = Keep::all;
  Vec3 start;
  Place place;
  Place start_place;
};

struct SightInput {
  LevelPtr shared_level;
  const Level& level = *shared_level;
  std::vector<Observer> observers;
  std::optional<FloorRequest> floor;
  std::optional<double> target_height;  ///< None if the floor is looked at in the plane.
  bool regions_have_bodies = false;
  bool compare_3d = false;
  AgentSettings agent;
  double eye_height = 0;
  std::vector<Region> regions;
  std::vector<Player> players;
  Questions questions;
  std::vector<double> times;  ///< The moments that are looked at; only 0 if nothing moves.
  double time_step = 0;
  /// With no observers: how many spans stand in for all, and how each sees.
  int exposure_samples = 0;
  bool samples_grow = false;  ///< A floor that is much wider than they see gets more.
  Viewpoint sampled_eye;
  std::optional<AuditPlan> audit;
  std::uint64_t seed = 1;
  bool csv = true;
  bool export_fans = false;
  Place place;
  std::vector<Finding> findings;

  [[nodiscard]] bool is_timed() const { return times.size() > 1; }
  [[nodiscard]] double duration() const { return static_cast<double>(times.size()) * time_step; }

  /// Eyes over `count` spans that are spread evenly over the floor, from the seed.
  [[nodiscard]] std::vector<Viewpoint> sample_eyes(const Floor& from, Viewpoint like,
                                                   int count) const;
};

}  // namespace hitcheck::sight
