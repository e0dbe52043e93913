// The geometry of a level, whatever file it came from.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "core/findings.h"
#include "model/map_contents.h"
#include "physics/world.h"

namespace hitcheck {

/// A named node of a level's file, with or without a mesh.
struct Marker {
  std::string name;
  Transform transform;
};

struct Level {
  std::vector<std::string> names;  ///< Of the world's bodies.
  World world;
  std::vector<Marker> markers;
  std::size_t triangles = 0;
  /// Where nearly all the triangles are, if a ground plane or a sky box makes that a small part of
  /// the whole; else the whole.
  Rect built_up;
  double unit = 1;         ///< Centimetres per unit of the file.
  double likely_unit = 1;  ///< The one that gives it the size of a level.
  double stair_step = 0;   ///< The usual rise of its stairs, if it has any.
  std::vector<Finding> findings;
  /// Where other things stop feet than stop sight. Its bodies are numbered as the world's.
  std::optional<World> pawn_world;
  std::optional<MapContents> map;

  [[nodiscard]] std::span<const MapActor> placed_actors() const {
    return map ? std::span(map->actors) : std::span<const MapActor>();
  }
  [[nodiscard]] std::vector<Vec3> player_starts() const {
    std::vector<Vec3> starts;
    for (const MapActor& actor : placed_actors()) {
      if (actor.is_player_start) starts.push_back(actor.place.origin);
    }
    return starts;
  }
  /// The first body on the straight line between two points.
  [[nodiscard]] std::optional<std::size_t> wall_between(Vec3 from, Vec3 to) const {
    const auto hit =
        from == to ? std::nullopt : world.cast({from, normalized(to - from)}, length(to - from));
    return hit ? std::optional(hit->body) : std::nullopt;
  }
  /// What is stood on and walked into.
  [[nodiscard]] const World& walked() const { return pawn_world ? *pawn_world : world; }
};

using LevelPtr = std::shared_ptr<const Level>;

}  // namespace hitcheck
